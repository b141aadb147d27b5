"""Which modules mypyc compiles, when a compiled copy can be reused, and what a failure means."""

import ast
import hashlib
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from pathlib import Path

import compilers

PACKAGE = "santa_maria_burgundy"
PROGRAM = "santa-maria-burgundy"
WINDOW_PROGRAM = f"{PROGRAM}-window"
MODE_VARIABLE = "SANTA_MARIA_BURGUNDY_BUILD"
CACHE_VARIABLE = "SANTA_MARIA_BURGUNDY_BUILD_CACHE"
MODES = ("auto", "compiled", "pure")
SLOWER = "It plays the same games, but the bots think more slowly."

_COMPILED = (
    *(f"core/{name}.py" for name in ("bits", "copying", "events", "game", "ledger", "move")),
    *(f"core/{name}.py" for name in ("rng", "state")),
    "burgundy/**/*.py",
    "santa_maria/**/*.py",
    "ai/search.py",
    "ai/playout.py",
    "ai/learning/row.py",
    "ai/burgundy/**/*.py",
    "ai/santa_maria/**/*.py",
)
# Bots subclass the interpreted `Bot`, and must pickle and be open to subclassing.
_INTERPRETED = (
    "__init__.py",
    "ai/burgundy/bot.py",
    "ai/burgundy/adapter.py",
    "ai/santa_maria/bot.py",
    "ai/santa_maria/adapter.py",
)
_SETUP_SCRIPT = Path(__file__).with_name("mypyc_setup.py")


class BuildError(Exception):
    """The set-up or the build cannot go on. The message is for the person who started it."""


def say(message: str) -> None:
    # Standard output belongs to the program, which may print JSON there.
    print(message, file=sys.stderr, flush=True)


def build_mode() -> str:
    mode = os.environ.get(MODE_VARIABLE) or "auto"
    if mode not in MODES:
        raise BuildError(f"{MODE_VARIABLE} cannot be {mode!r}; it is one of {', '.join(MODES)}.")
    return mode


def compiled_sources(root: Path) -> list[Path]:
    found = {path for pattern in _COMPILED for path in (root / PACKAGE).glob(pattern)}
    return sorted(path for path in found if not any(map(path.match, _INTERPRETED)))


def _imported_names(root: Path, source: Path) -> Iterator[list[str]]:
    package = list(source.parent.relative_to(root).parts)
    yield package
    try:
        tree = ast.parse(source.read_bytes())
    except SyntaxError as error:
        raise SystemExit(f"{source}, line {error.lineno}: {error.msg}") from None
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else []
            module = node.module.split(".") if node.module else []
            yield from ([*base, *module, alias.name] for alias in node.names)


def compiler_inputs(root: Path) -> list[Path]:
    """The compiled modules and all that they import, whose types and constants mypyc bakes in."""
    found = set(compiled_sources(root))
    unread = list(found)
    while unread:
        for parts in _imported_names(root, unread.pop()):
            for depth in range(1, len(parts) + 1) if parts[0] == PACKAGE else ():
                stem = root.joinpath(*parts[:depth])
                for path in (stem.with_suffix(".py"), stem / "__init__.py"):
                    if path not in found and path.is_file():
                        found.add(path)
                        unread.append(path)
    return sorted(found)


def _require_compiler() -> None:
    """Spares the wait for mypyc to write C that nothing can compile."""
    if os.name == "nt":  # There, setuptools looks for Visual Studio, which is not on the PATH.
        return
    command = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "")
    if command and not shutil.which(command[0]):
        raise BuildError(f"The engine could not be compiled: there is no {command[0]}.")


def _compile(sources: dict[Path, bytes], modules: list[Path], output: Path) -> None:
    """Compile a copy, so that nothing lands in the checkout."""
    _require_compiler()
    with tempfile.TemporaryDirectory() as folder:
        for name, content in sources.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        result = subprocess.run(
            [sys.executable, _SETUP_SCRIPT, output, *modules],
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
    if result.returncode:
        last_lines = "\n".join(result.stdout.splitlines()[-20:])
        raise BuildError(f"The engine could not be compiled:\n{last_lines}")


def _compile_if_changed(root: Path, cache: Path) -> Path:
    sources = {path.relative_to(root): path.read_bytes() for path in compiler_inputs(root)}
    modules = [path.relative_to(root) for path in compiled_sources(root)]
    recipe = (sources, modules, _SETUP_SCRIPT.read_bytes(), sys.version, sysconfig.get_platform())
    key = hashlib.sha256(repr(recipe).encode()).hexdigest()
    output, key_file = cache / "extensions", cache / "extensions.key"
    if not (output.is_dir() and key_file.is_file() and key_file.read_text() == key):
        say(f"Compiling {len(modules)} modules. This can take a minute or two.")
        key_file.unlink(missing_ok=True)
        shutil.rmtree(output, ignore_errors=True)
        output.mkdir(parents=True)
        _compile(sources, modules, output)
        key_file.write_text(key)
    return output


def extensions(root: Path, cache: Path) -> dict[str, str]:
    """Each compiled file and its place in the wheel. Empty for a pure build."""
    mode = build_mode()
    if mode == "pure":
        return {}
    try:
        output = _compile_if_changed(root, cache)
    except BuildError as error:
        if mode == "compiled":
            raise
        say(f"{error}\nFalling back to pure Python. {SLOWER} {compilers.advice()}")
        return {}
    files = sorted(path for path in output.rglob("*") if path.suffix in (".so", ".pyd"))
    return {str(path): path.relative_to(output).as_posix() for path in files}
