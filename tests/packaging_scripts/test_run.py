import runpy
import sys

import pytest

import run_commands
from run_commands import ROOT
from run_environment import Environment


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


@pytest.mark.parametrize(("statuses", "expected"), [([0, 0], 0), ([1, 0], 1), ([0, 2], 2)])
def test_both_builds_are_tested_and_either_can_fail(tmp_path, monkeypatch, statuses, expected):
    homes = []

    def run_suite(environment, label, home, arguments):
        homes.append(home)
        return statuses[len(homes) - 1]

    monkeypatch.setattr(Environment, "prepare", lambda self, for_tests: None)
    monkeypatch.setattr(run_commands, "_run_suite", run_suite)
    environment = Environment(tmp_path)
    assert run_commands.test(environment, []) == expected
    assert homes == [ROOT, environment.site_packages]
