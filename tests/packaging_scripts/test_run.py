import os
import runpy
import subprocess
import sys
from functools import partial
from types import SimpleNamespace

import pytest

import compilers
import run_commands
from native_build import MODE_VARIABLE
from run_commands import ROOT
from run_environment import Environment, wheel_inputs


def test_an_old_python_is_told_what_is_needed(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as stop:
        patch.setattr(sys, "version_info", (3, 10, 4))
        patch.setattr(sys, "version", "3.10.4 (main)")
        runpy.run_path(str(ROOT / "packaging" / "run.py"), run_name="__main__")
    assert "needs Python 3.11 or newer; this is Python 3.10.4" in stop.value.code


@pytest.mark.parametrize(
    ("arguments", "status"), [([], 2), (["dance"], 2), (["bundle", "now"], 2), (["--help"], 0)]
)
def test_anything_but_a_command_shows_the_usage(capsys, arguments, status):
    assert run_commands.main(arguments, usage="play or test") == status
    assert capsys.readouterr().err == "play or test\n"


@pytest.fixture
def environment(tmp_path, monkeypatch):
    """It installs and starts nothing, but lists what it would in `done`."""
    environment = Environment(tmp_path)
    environment.done = []

    def start(command, env):
        environment.done.append("source" if str(tmp_path) in env.get("PYTHONPATH", "") else "wheel")

    monkeypatch.setattr(environment, "prepare", lambda for_tests: None)
    monkeypatch.setattr(environment, "install_wheel", lambda: environment.done.append("build"))
    meanwhile = partial(environment.done.append, "build meanwhile")
    monkeypatch.setattr(environment, "install_wheel_meanwhile", meanwhile)
    monkeypatch.setattr(os, "execve", lambda *_: None)
    monkeypatch.setattr(subprocess, "call", start)
    return environment


@pytest.mark.parametrize(
    ("arguments", "mode", "done"),
    [
        ([], "auto", ["build meanwhile", "source"]),
        ([__file__], "auto", ["build meanwhile", "source"]),
        (["bench"], "auto", ["build", "wheel"]),
        ([], "compiled", ["build", "wheel"]),
    ],
)
def test_only_the_window_does_not_wait_for_the_build(
    environment, monkeypatch, arguments, mode, done
):
    monkeypatch.setenv(MODE_VARIABLE, mode)
    run_commands.play(environment, arguments)
    assert environment.done == done


@pytest.mark.parametrize(
    ("platform", "advice"),
    [("win32", "Visual Studio"), ("darwin", "xcode-select"), ("linux", "C c")],
)
def test_a_build_that_could_not_compile_is_used_with_advice_for_the_system(
    environment, monkeypatch, capsys, platform, advice
):
    monkeypatch.setattr(compilers, "sys", SimpleNamespace(platform=platform))
    environment.refresh("wheel", wheel_inputs(environment.root), lambda: None)
    run_commands.play(environment, [])
    assert environment.done == ["wheel"] and advice in capsys.readouterr().err


@pytest.mark.parametrize("on_the_wheel", [False, True])
def test_one_build_is_tested_and_its_status_returned(environment, monkeypatch, on_the_wheel):
    runs = []
    monkeypatch.setattr(run_commands, "_run_suite", lambda *call: runs.append(call[2:]) or 3)
    assert run_commands.test(environment, ["--wheel"] * on_the_wheel + ["-x"]) == 3
    assert runs == [(environment.site_packages if on_the_wheel else environment.root, ["-x"])]
    assert environment.done == ["build"] * on_the_wheel
