"""The commands of run.py."""

import os
import subprocess
from pathlib import Path

import compilers
from check_installs import check_all_ways
from import_pin import PIN_VARIABLE
from native_build import MODE_VARIABLE, PACKAGE, PROGRAM, SLOWER, BuildError, build_mode, say
from run_environment import Environment

ROOT = Path(__file__).resolve().parent.parent
BUNDLE = ROOT / "dist" / PROGRAM
_ON_THE_WHEEL = "--wheel"
EXPECTED_BUILD_VARIABLE = "SANTA_MARIA_BURGUNDY_EXPECTED_BUILD"


def play(environment: Environment, arguments: list[str]) -> int:
    environment.prepare(for_tests=False)
    variables = dict(os.environ)
    if not environment.has_wheel and _opens_window(arguments) and build_mode() != "compiled":
        # The build writes only to the environment, so nothing changes under the running window.
        environment.install_wheel_meanwhile()
        say("Opening the window. Meanwhile the program is built, to be quicker next time.")
        paths = (str(environment.root), variables.get("PYTHONPATH"))
        variables["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    elif not environment.has_wheel:
        environment.install_wheel()
    elif build_mode() == "auto" and not environment.compiled:
        say(f"The engine is not compiled. {SLOWER} {compilers.advice()}")
    # -P keeps the working folder, which may be the checkout, from hiding the installed wheel.
    command = [str(environment.python), "-P", "-m", PACKAGE, *arguments]
    if os.name != "nt":  # On Windows, exec hands the prompt back while the program still runs.
        os.execve(command[0], command, variables)
    return subprocess.call(command, env=variables)


def _opens_window(arguments: list[str]) -> bool:
    """Commands wait for the build instead, since they are mostly run for their speed."""
    return not arguments or arguments[0] == "window" or Path(arguments[0]).is_file()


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
    if _ON_THE_WHEEL not in arguments:
        return _run_suite(environment, "source", environment.root, arguments)
    environment.install_wheel()
    label = "compiled wheel" if environment.compiled else "pure wheel"
    others = [each for each in arguments if each != _ON_THE_WHEEL]
    return _run_suite(environment, label, environment.site_packages, others)


def bundle(environment: Environment, arguments: list[str]) -> int:
    os.environ.setdefault(MODE_VARIABLE, "compiled")  # Nobody should hand out slow bots unawares.
    environment.prepare(for_tests=False)
    environment.install_wheel()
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
