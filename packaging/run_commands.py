"""The commands of run.py."""

import os
import subprocess
from pathlib import Path

from check_installs import check_all_ways
from import_pin import PIN_VARIABLE
from native_build import MODE_VARIABLE, PACKAGE, PROGRAM, BuildError, build_mode, say
from run_environment import Environment

ROOT = Path(__file__).resolve().parent.parent
BUNDLE = ROOT / "dist" / PROGRAM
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


def bundle(environment: Environment, arguments: list[str]) -> int:
    os.environ.setdefault(MODE_VARIABLE, "compiled")  # Nobody should hand out slow bots unawares.
    environment.prepare(for_tests=False)
    environment.add_extra("bundle")
    say("Building the bundle...")
    places = (f"--distpath={ROOT / 'dist'}", f"--workpath={ROOT / 'build'}")
    options = ("--noconfirm", "--clean", "--log-level=WARN", *places)
    spec = ROOT / "packaging" / "bundle" / "bundle.spec"
    return subprocess.call([environment.python, "-P", "-m", "PyInstaller", *options, spec])


def check_bundle(environment: Environment, arguments: list[str]) -> int:
    if not (environment.python.exists() and BUNDLE.is_dir()):
        raise BuildError("There is no bundle yet. Make it with: python3 packaging/run.py bundle")
    return subprocess.call([environment.python, ROOT / "packaging" / "check_bundle.py", BUNDLE])


def check_installs(environment: Environment, arguments: list[str]) -> int:
    check_all_ways(ROOT)
    return 0


def main(arguments: list[str], usage: str) -> int:
    commands = {"play": play, "test": test}
    if len(arguments) == 1:  # These take no arguments.
        commands |= {
            "bundle": bundle,
            "check-bundle": check_bundle,
            "check-installs": check_installs,
        }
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
