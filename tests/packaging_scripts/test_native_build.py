import shlex
import sys

import pytest

import native_build
from native_build import MODE_VARIABLE, PACKAGE, BuildError

WORKING_COMPILER = """
import pathlib, sys
with pathlib.Path(__file__).with_name("runs").open("a") as log:
    log.write("x")
pathlib.Path(sys.argv[1], "engine.so").touch()
"""
BROKEN_COMPILER = "raise SystemExit('cc: not found')"


@pytest.fixture
def build(tmp_path, write, monkeypatch):
    """Builds a tiny package with a script in the compiler's place."""
    write("burgundy/game.py", f"from {PACKAGE}.core.errors import BadInput")
    write("core/errors.py", "from . import limits")
    write("core/limits.py", "MOST = 4")
    write("ui/window.py", f"import {PACKAGE}.burgundy.game")
    script = tmp_path / "compiler.py"
    monkeypatch.setattr(native_build, "_SETUP_SCRIPT", script)
    monkeypatch.setenv("CC", shlex.quote(sys.executable))  # Any program that exists.

    def build_with(compiler):
        script.write_text(compiler)
        return list(native_build.extensions(tmp_path, tmp_path / "cache").values())

    return build_with


def test_rules_and_search_are_compiled_but_not_bots_or_the_window(tmp_path, write):
    compiled = ["core/rng", "burgundy/game", "santa_maria/bot", "ai/search", "ai/burgundy/value"]
    interpreted = ["core/errors", "burgundy/__init__", "ai/bot", "ai/burgundy/bot", "ui/window"]
    expected = sorted(write(f"{name}.py") for name in compiled)
    for name in interpreted:
        write(f"{name}.py")
    assert native_build.compiled_sources(tmp_path) == expected


@pytest.mark.parametrize(
    ("edited", "runs"),
    [
        ("ui/window.py", 1),
        ("burgundy/game.py", 2),
        ("burgundy/new.py", 2),
        ("burgundy/__init__.py", 2),
        ("core/errors.py", 2),
        ("core/limits.py", 2),
    ],
)
def test_only_what_the_engine_imports_causes_a_new_compile(tmp_path, write, build, edited, runs):
    build(WORKING_COMPILER)
    write(edited, "EDITED = True")
    assert build(WORKING_COMPILER) == ["engine.so"]
    assert len((tmp_path / "runs").read_text("utf-8")) == runs


def test_a_failed_compile_falls_back_with_its_cause_and_no_old_files(build, capsys):
    build(WORKING_COMPILER)
    assert build(BROKEN_COMPILER) == []
    notice = capsys.readouterr().err
    assert "cc: not found" in notice
    assert "pure Python" in notice


def test_compiled_mode_makes_a_failed_compile_an_error(build, monkeypatch):
    monkeypatch.setenv(MODE_VARIABLE, "compiled")
    with pytest.raises(BuildError, match="cc: not found"):
        build(BROKEN_COMPILER)


def test_pure_mode_never_compiles(tmp_path, build, monkeypatch):
    monkeypatch.setenv(MODE_VARIABLE, "pure")
    assert build(WORKING_COMPILER) == []
    assert not (tmp_path / "runs").exists()


def test_a_syntax_error_stops_even_a_build_that_may_fall_back(write, build):
    write("burgundy/game.py", "def broken(")
    with pytest.raises(SystemExit, match=r"game\.py, line 1"):
        build(WORKING_COMPILER)


def test_an_unknown_mode_is_refused(build, monkeypatch):
    monkeypatch.setenv(MODE_VARIABLE, "fast")
    with pytest.raises(BuildError, match="'fast'; it is one of auto, compiled, pure"):
        build(WORKING_COMPILER)


@pytest.mark.skipif(sys.platform == "win32", reason="there, setuptools finds the compiler")
def test_without_a_compiler_the_fall_back_comes_before_any_work(
    tmp_path, build, monkeypatch, capsys
):
    monkeypatch.setenv("CC", "no-such-cc -pthread")
    assert build(WORKING_COMPILER) == []
    assert not (tmp_path / "runs").exists()
    assert "there is no no-such-cc" in capsys.readouterr().err
