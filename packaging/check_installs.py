"""Installs the program with pip from a wheel and from git, with and without a C compiler."""

import os
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Iterable
from pathlib import Path

from installed_program import GAMES, InstalledProgram, output_of, require
from native_build import CACHE_VARIABLE, MODE_VARIABLE, PACKAGE, PROGRAM, compiled_sources, say
from run_environment import CONSTRAINTS, Environment, require_venv


def wheel_faults(
    names: Iterable[str], tracked: Iterable[str], compiled: Iterable[str]
) -> list[str]:
    """How a wheel differs from the tracked files and the extensions of the `compiled` modules."""
    wanted = {f"{PACKAGE}/{name}" if name.startswith("resources/") else name for name in tracked}
    wanted |= {f"{module}.so" for module in compiled}
    found = {
        f"{name.partition('.')[0]}.so" if name.endswith(".so") else name
        for name in names
        if ".dist-info/" not in name
    }
    return [
        *(f"missing: {name}" for name in sorted(wanted - found)),
        *(f"stray: {name}" for name in sorted(found - wanted)),
    ]


def _check_wheel(wheel: Path, root: Path, compiler: bool) -> None:
    tracked = output_of("git", "ls-files", "-z", PACKAGE, "resources", cwd=root).split("\0")[:-1]
    modules = [path.relative_to(root).with_suffix("").as_posix() for path in compiled_sources(root)]
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    faults = wheel_faults(names, tracked, [*modules, f"{PACKAGE}__mypyc"] if compiler else [])
    require(not faults, "\n".join([wheel.name, *faults]))
    say(f"  {wheel.name}: {len(names)} files, {wheel.stat().st_size / 1e6:.1f} MB")


def _build_variables(root: Path, folder: Path, compiler: bool) -> dict[str, str]:
    unwanted = (MODE_VARIABLE, CACHE_VARIABLE, "PYTHONPATH")
    variables = {name: value for name, value in os.environ.items() if name not in unwanted}
    if compiler:
        return variables | {CACHE_VARIABLE: str(Environment(root).build_cache)}
    tools = folder / "only-git"
    tools.mkdir()
    (tools / "git").symlink_to(str(shutil.which("git")))
    return variables | {"PATH": str(tools), "CC": "cc"}


def _check_way(
    root: Path, folder: Path, source: str, compiler: bool, lender: Environment | None
) -> Environment:
    """With a `lender`, the new environment borrows pip and the libraries from it."""
    environment = Environment(root, folder / "environment")
    output_of(sys.executable, "-m", "venv", environment.folder, *["--without-pip"] * bool(lender))
    if lender:
        (environment.site_packages / "borrowed.pth").write_text(f"{lender.site_packages}\n")
    variables = _build_variables(root, folder, compiler)

    def pip(*arguments: str | Path) -> None:
        output_of(environment.python, "-m", "pip", *arguments, cwd=folder, env=variables)

    target: str | Path = f"git+{root.as_uri()}"
    if source == "wheel":
        pip("wheel", "--no-deps", "--wheel-dir", folder, root)
        (target,) = folder.glob("*.whl")
        _check_wheel(Path(target), root, compiler)
    pip("install", "--constraint", root / CONSTRAINTS, target)
    require(environment.compiled == compiler, f"the engine is compiled: {environment.compiled}")

    offscreen = {"QT_QPA_PLATFORM": "offscreen"}
    program = InstalledProgram(environment.python.parent, folder / "player", offscreen)
    for game in GAMES:
        program.finish_in_window(program.bot_match(game))
        say(f"  {game}: a bot match was played, and the window finished a game")
    pip("uninstall", "--yes", PROGRAM)  # Only the libraries are lent.
    return environment


def check_all_ways(root: Path) -> None:
    require(os.name == "posix" and shutil.which("git"), "this check needs git, on Linux or macOS")
    require_venv()
    if output_of("git", "status", "--porcelain", cwd=root):
        say("The git URL installs the last commit, without your changes since.")
    ways = [(source, compiler) for compiler in (False, True) for source in ("wheel", "git URL")]
    lender = None
    with tempfile.TemporaryDirectory() as scratch:
        for number, (source, compiler) in enumerate(ways):
            say(f"From a {source}, {'with' if compiler else 'without'} a C compiler")
            environment = _check_way(root, Path(scratch, str(number)), source, compiler, lender)
            lender = lender or environment
    say("All four ways passed.")
