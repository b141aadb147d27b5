"""The `play` and `test` commands of run.py."""

import os
import subprocess
from pathlib import Path

from import_pin import PIN_VARIABLE
from native_build import PACKAGE, BuildError, build_mode, say
from run_environment import Environment

ROOT = Path(__file__).resolve().parent.parent
EXPECTED_BUILD_VARIABLE = "SANTA_MARIA_BURGUNDY_EXPECTED_BUILD"


def play(environment: Environment, arguments: list[str]) -> int:
    environment.prepare(for_tests=False)
    # -P keeps the working folder, which may be the checkout, from hiding the installed wheel.
    command = [str(environment.python), "-P", "-m", PACKAGE, *arguments]
    if os.name != "nt":  # On Windows, exec hands the prompt back while the program still runs.
        os.execv(command[0], command)
    return subprocess.call(command)


def _run_suite(environment: Environment, label: str, home: Path, arguments: list[str]) -> int:
    """Run pytest with every process bound to the copy of the package under `home`."""
    variables = os.environ | {
        PIN_VARIABLE: str(home),
        EXPECTED_BUILD_VARIABLE: label,
        "QT_QPA_PLATFORM": "offscreen",
    }
    probe = f"import {PACKAGE}.core.state as state; print('The engine is', state.__file__)"
    say(f"\nTesting the {label} build.")
    for command in (["-c", probe], ["-m", "pytest", "-n", "auto", "--dist=worksteal", *arguments]):
        status = subprocess.call([environment.python, *command], cwd=ROOT, env=variables)
        if status:
            return status
    return 0


def test(environment: Environment, arguments: list[str]) -> int:
    environment.prepare(for_tests=True)
    builds = {
        "source": ROOT,
        "compiled wheel" if environment.compiled else "pure wheel": environment.site_packages,
    }
    statuses = {
        label: _run_suite(environment, label, home, arguments) for label, home in builds.items()
    }
    say("")
    for label, status in statuses.items():
        say(f"{label}: {'FAILED' if status else 'passed'}")
    return next((status for status in statuses.values() if status), 0)


def main(arguments: list[str], usage: str) -> int:
    commands = {"play": play, "test": test}
    if not arguments or arguments[0] not in commands:
        say(usage.strip())
        return 0 if arguments in (["-h"], ["--help"]) else 2
    try:
        build_mode()  # A mistyped mode is refused before any long work.
        return commands[arguments[0]](Environment(ROOT), arguments[1:])
    except BuildError as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
