import sys
from types import SimpleNamespace

import pytest

import compilers
import debian_packages
from native_build import MODE_VARIABLE, BuildError
from run_commands import ROOT
from run_environment import Environment, require_venv, wheel_inputs


def test_a_step_is_redone_only_when_its_inputs_change(tmp_path):
    done = []
    for inputs in ("a", "a", "b", "b", "a"):
        Environment(tmp_path).refresh("step", inputs, lambda inputs=inputs: done.append(inputs))
    assert done == ["a", "b", "a"]


def test_a_failed_step_is_redone_even_for_the_earlier_inputs(tmp_path):
    def fail():
        raise BuildError

    done = []
    environment = Environment(tmp_path)
    environment.refresh("step", "a", lambda: done.append("first"))
    with pytest.raises(BuildError):
        environment.refresh("step", "b", fail)
    environment.refresh("step", "a", lambda: done.append("again"))
    assert done == ["first", "again"]


@pytest.mark.parametrize(
    ("name", "stale"),
    [
        ("ui/window.py", True),
        ("ui/new.py", True),
        ("../resources/art/ship.svg", True),
        ("../pyproject.toml", True),
        ("../packaging/build_hook.py", True),
        ("ui/__pycache__/window.pyc", False),
        ("../tests/test_window.py", False),
        ("../docs/development.md", False),
    ],
)
def test_the_wheel_is_stale_when_what_goes_into_it_changes(tmp_path, write, name, stale):
    write("ui/window.py")
    before = wheel_inputs(tmp_path)
    write(name, "edited")
    assert (wheel_inputs(tmp_path) != before) == stale


def test_the_wheel_is_stale_after_a_deletion(tmp_path, write):
    module = write("ui/window.py")
    before = wheel_inputs(tmp_path)
    module.unlink()
    assert wheel_inputs(tmp_path) != before


def test_the_wheel_is_stale_in_another_build_mode(tmp_path, monkeypatch):
    before = wheel_inputs(tmp_path)
    monkeypatch.setenv(MODE_VARIABLE, "compiled")
    assert wheel_inputs(tmp_path) != before


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_the_wheel_is_stale_once_a_compiler_appears(tmp_path, monkeypatch, platform):
    """Windows and macOS are asked, as the PATH does not tell there."""
    monkeypatch.setattr(compilers, "sys", SimpleNamespace(platform=platform))
    finder = "shutil.which" if platform == "linux" else "compilers._answer"
    monkeypatch.setattr(finder, lambda *_: "")
    before = wheel_inputs(tmp_path)
    monkeypatch.setattr(finder, lambda *_: "somewhere")
    assert wheel_inputs(tmp_path) != before


def test_a_system_without_the_tested_versions_gets_others_and_no_half_install(
    tmp_path, monkeypatch
):
    environment, pinned = Environment(ROOT, tmp_path), []
    (half := environment.site_packages / "pillow-1.dist-info").mkdir(parents=True)

    def pip(task, *command):
        pinned.append("--constraint" in command)
        if pinned[-1]:
            raise BuildError

    monkeypatch.setattr(environment, "_run", pip)
    environment.add_extra("bundle")
    environment.add_extra("bundle")
    assert pinned == [True, False] and not half.exists()


@pytest.mark.parametrize(
    ("debian", "advice"),
    [(True, f"python3.{sys.version_info.minor}-venv"), (False, "Install a complete Python")],
)
def test_a_python_without_ensurepip_gets_advice(monkeypatch, debian, advice):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    monkeypatch.setattr(sys, "base_prefix", "/usr")
    monkeypatch.setattr(debian_packages, "available", lambda: debian)
    monkeypatch.setattr(debian_packages, "install", lambda packages: False)
    with pytest.raises(BuildError, match=advice):
        require_venv()


def test_playing_asks_apt_once_and_reminds_until_the_packages_are_there(
    tmp_path, monkeypatch, capsys
):
    missing, attempts = ["libegl1"], []
    monkeypatch.setattr(debian_packages, "missing", lambda wanted: missing.copy())
    monkeypatch.setattr(debian_packages, "install", attempts.append)
    environment = Environment(tmp_path)
    environment.folder.mkdir()

    for retry, attempts_so_far in ((False, 1), (False, 1), (True, 2)):
        environment.provide_qt_libraries(retry=retry)
        assert attempts == [["libegl1"]] * attempts_so_far
        assert "apt-get install -y --no-install-recommends libegl1\n" in capsys.readouterr().err

    missing.clear()
    environment.provide_qt_libraries(retry=False)
    assert capsys.readouterr().err == ""
