import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import santa_maria_burgundy
from santa_maria_burgundy.cli.main import main
from santa_maria_burgundy.ui.base.i18n import ENGLISH, current_language, use_language


class Program:
    """Runs the command line in this process."""

    def __init__(self, capsys):
        self._capsys = capsys

    def _run(self, arguments, status):
        found = main([str(argument) for argument in arguments])
        output = self._capsys.readouterr()
        assert found == status, output.err
        return output

    def text(self, *arguments):
        return self._run(arguments, 0).out

    def json(self, *arguments):
        return json.loads(self.text(*arguments, "--json"))

    def refusal(self, *arguments, status=2):
        output = self._run(arguments, status)
        assert output.out == ""
        (line,) = output.err.splitlines()
        return line


@pytest.fixture
def program(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("SANTA_MARIA_BURGUNDY_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(sys, "path", [os.path.abspath(entry) for entry in sys.path])  # noqa: PTH100
    monkeypatch.chdir(tmp_path)
    return Program(capsys)


@pytest.fixture
def process(tmp_path):
    """Runs it as a process of its own, with the current folder off Python's path."""

    def run(*arguments, **variables):
        variables["PYTHONPATH"] = str(Path(santa_maria_burgundy.__file__).parent.parent)
        variables["SANTA_MARIA_BURGUNDY_HOME"] = str(tmp_path / "home")
        return subprocess.run(
            [sys.executable, "-P", "-m", "santa_maria_burgundy", *map(str, arguments)],
            cwd=tmp_path,
            env=os.environ | variables,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=120,
        )

    return run


@pytest.fixture(autouse=True)
def back_to_english():
    """`--lang` leaves its language set in this process."""
    yield
    if current_language() != ENGLISH:
        use_language(ENGLISH)
