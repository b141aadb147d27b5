"""The virtual environment of run.py. Each step of its set-up is redone only when it is stale."""

import hashlib
import importlib
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import debian_packages
from import_pin import PIN_VARIABLE
from native_build import CACHE_VARIABLE, PACKAGE, BuildError, build_mode, say

FOLDER = ".venv-run"
_WHEEL_INPUTS = (PACKAGE, "resources", "packaging", "pyproject.toml")
CONSTRAINTS = Path("packaging", "constraints.txt")


def _file_states(entries: Iterable[os.DirEntry[str]]) -> Iterator[tuple[str, int, int]]:
    for entry in entries:
        if entry.name == "__pycache__" or entry.name.startswith("."):
            continue
        if entry.is_dir():
            yield from _file_states(os.scandir(entry))
        elif entry.is_file():
            yield entry.path, entry.stat().st_size, entry.stat().st_mtime_ns


def wheel_inputs(root: Path) -> object:
    """Changes whenever a new wheel might differ, as when a C compiler has been installed."""
    compilers = [shutil.which(name) for name in (os.environ.get("CC", "cc"), "gcc", "clang", "cl")]
    headers = Path(sysconfig.get_path("include"), "Python.h").exists()
    files = sorted(_file_states(entry for entry in os.scandir(root) if entry.name in _WHEEL_INPUTS))
    return build_mode(), any(compilers), os.environ.get("CC"), headers, files


def _can_make_venv() -> bool:
    importlib.invalidate_caches()
    try:
        importlib.import_module("venv")
        importlib.import_module("ensurepip")
    except ImportError:
        return False
    return True


def require_venv() -> None:
    """Debian and Ubuntu ship Python's venv and ensurepip modules as a package of their own."""
    if _can_make_venv():
        return
    advice = "Install a complete Python, such as one from https://www.python.org/downloads/."
    if debian_packages.available() and sys.base_prefix == "/usr":
        packages = [f"python3.{sys.version_info.minor}-venv"]
        if debian_packages.install(packages) and _can_make_venv():
            return
        advice = f"Install it with:\n  {debian_packages.install_line(packages)}"
    raise BuildError(f"This Python lacks its venv or ensurepip module. {advice}")


class Environment:
    def __init__(self, root: Path, folder: Path | None = None) -> None:
        self.root = root
        self.folder = folder or root / FOLDER
        places = {"base": str(self.folder), "platbase": str(self.folder)}
        scripts = Path(sysconfig.get_path("scripts", "venv", places))
        self.python = scripts / ("python.exe" if os.name == "nt" else "python")
        self.site_packages = Path(sysconfig.get_path("platlib", "venv", places))
        self._stamps = self.folder / "stamps"

    @property
    def compiled(self) -> bool:
        return any(self.site_packages.glob(f"{PACKAGE}__mypyc.*"))

    @property
    def build_cache(self) -> Path:
        return Path(os.environ.get(CACHE_VARIABLE) or self.folder / "build").resolve()

    def _project(self) -> dict[str, Any]:
        return tomllib.loads((self.root / "pyproject.toml").read_text(encoding="utf-8"))

    def add_extra(self, name: str) -> None:
        self._require(f"{name} tools", self._project()["project"]["optional-dependencies"][name])

    def prepare(self, *, for_tests: bool) -> None:
        project = self._project()
        libraries = project["build-system"]["requires"] + project["project"]["dependencies"]
        interpreter = (sys.version, sys.base_prefix, str(self.folder))

        self.refresh("interpreter", interpreter, self._create)
        self.provide_qt_libraries(retry=for_tests)
        self._require("libraries", libraries)
        if for_tests:
            self._require("tools", project["project"]["optional-dependencies"]["dev"])
            self._install_import_pin()
        self.refresh("wheel", wheel_inputs(self.root), self._install_wheel)

    def refresh(self, step: str, inputs: object, work: Callable[[], object]) -> None:
        """Do the work unless it was last finished for these very inputs."""
        stamp = self._stamps / step
        digest = hashlib.sha256(repr(inputs).encode()).hexdigest()
        if stamp.is_file() and stamp.read_text() == digest:
            return
        stamp.unlink(missing_ok=True)  # Work that is cut short must not count as done.
        work()
        self._stamps.mkdir(parents=True, exist_ok=True)
        stamp.write_text(digest)

    def _run(self, task: str, *command: str | Path) -> None:
        say(f"{task}...")
        variables = os.environ | {CACHE_VARIABLE: str(self.build_cache)}
        # Libraries found on this path would pass for installed ones.
        variables.pop("PYTHONPATH", None)
        if subprocess.call(command, cwd=self.root, env=variables, stdout=sys.stderr):
            raise BuildError(f"{task} failed; the cause is above.")

    def _pip_install(self, task: str, *arguments: str | Path) -> None:
        pip = (self.python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
        self._run(task, *pip, *arguments)

    def _create(self) -> None:
        require_venv()
        self._run(f"Creating {self.folder}", sys.executable, "-m", "venv", "--clear", self.folder)

    def provide_qt_libraries(self, *, retry: bool) -> None:
        """Playing tries once and then only reminds: asking in vain would slow every start."""
        wanted = debian_packages.QT_LIBRARIES
        reminder = self.folder / "packages-missing"

        def install() -> None:
            reminder.touch()
            if missing := debian_packages.missing(wanted):
                debian_packages.install(missing)

        if retry:
            install()
        else:
            self.refresh("system", wanted, install)
        if not reminder.exists():
            return
        if missing := debian_packages.missing(wanted):
            line = debian_packages.install_line(missing)
            say(f"The window needs some system packages. Install them with:\n  {line}")
        else:
            reminder.unlink()

    def _require(self, step: str, requirements: list[str]) -> None:
        pins = self.root / CONSTRAINTS
        self.refresh(
            step,
            (requirements, pins.read_bytes()),
            lambda: self._pip_install(f"Installing {step}", "--constraint", pins, *requirements),
        )

    def _install_import_pin(self) -> None:
        shutil.copy(self.root / "packaging" / "import_pin.py", self.site_packages)
        (self.site_packages / "import_pin.pth").write_text(
            f"import os; {PIN_VARIABLE!r} in os.environ and __import__('import_pin').install()\n"
        )

    def _install_wheel(self) -> None:
        with tempfile.TemporaryDirectory() as output:
            # Hatchling is called directly because pip would hide the hook's notices.
            build = ("-m", "hatchling", "build", "--target=wheel", f"--directory={output}")
            self._run("Building the program", self.python, *build)
            wheel = next(Path(output).glob("*.whl"))
            self._pip_install("Installing the program", "--force-reinstall", "--no-deps", wheel)
