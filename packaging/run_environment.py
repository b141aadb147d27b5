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

import compilers
import debian_packages
from import_pin import PIN_VARIABLE
from native_build import CACHE_VARIABLE, PACKAGE, BuildError, build_mode, say

FOLDER = ".venv-run"
_WHEEL_INPUTS = (PACKAGE, "resources", "packaging", "pyproject.toml")
BACKGROUND = "--background"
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
    headers = Path(sysconfig.get_path("include"), "Python.h").exists()
    files = sorted(_file_states(entry for entry in os.scandir(root) if entry.name in _WHEEL_INPUTS))
    return build_mode(), compilers.installed(), os.environ.get("CC"), headers, files


def _digest(inputs: object) -> str:
    return hashlib.sha256(repr(inputs).encode()).hexdigest()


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
        self.build_log = self.folder / "build.log"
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
        """All that the source needs to run from the checkout."""
        project = self._project()["project"]
        self.refresh("interpreter", (sys.version, sys.base_prefix, str(self.folder)), self._create)
        self.provide_qt_libraries(retry=for_tests)
        self._require("libraries", project["dependencies"])
        if for_tests:
            self._require("tools", project["optional-dependencies"]["dev"])
            self._install_import_pin()

    @property
    def has_wheel(self) -> bool:
        """Whether the installed program is the checkout's as it stands."""
        return self._is_done("wheel", wheel_inputs(self.root))

    def install_wheel(self) -> None:
        if not self.has_wheel and subprocess.call(self._wheel_command()):
            raise BuildError("The program could not be built; the cause is above.")

    def install_wheel_meanwhile(self) -> None:
        """In a process that goes on by itself, even if the window is closed."""
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.IDLE_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
        with self.build_log.open("ab") as log:
            subprocess.Popen(
                [*self._wheel_command(), BACKGROUND],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                creationflags=flags,
            )

    def _wheel_command(self) -> list[str | Path]:
        """The environment's Python has the library that keeps two builds apart."""
        return [self.python, Path(__file__).with_name("install_wheel.py"), self.root]

    def refresh_wheel(self) -> None:
        self._require("build tools", self._project()["build-system"]["requires"])
        self.refresh("wheel", wheel_inputs(self.root), self._build_wheel)

    def refresh(self, step: str, inputs: object, work: Callable[[], object]) -> None:
        """Do the work unless it was last finished for these very inputs."""
        if not self._is_done(step, inputs):
            (self._stamps / step).unlink(missing_ok=True)  # Work cut short must not count as done.
            work()
            self._stamps.mkdir(parents=True, exist_ok=True)
            (self._stamps / step).write_text(_digest(inputs))

    def _is_done(self, step: str, inputs: object) -> bool:
        stamp = self._stamps / step
        return stamp.is_file() and stamp.read_text() == _digest(inputs)

    def _run(self, task: str, *command: str | Path) -> None:
        say(f"{task}...")
        variables = os.environ | {CACHE_VARIABLE: str(self.build_cache)}
        # Libraries found on this path would pass for installed ones.
        variables.pop("PYTHONPATH", None)
        if subprocess.call(command, cwd=self.root, env=variables, stdout=sys.stderr):
            raise BuildError(f"{task} failed; the cause is above.")

    def _pip_install(self, task: str, *arguments: str | Path) -> None:
        # What a killed pip leaves can pass for installed, so that is cleared away first.
        for folder in self.site_packages.glob("*.dist-info"):
            if not (folder / "RECORD").exists() or not (folder / "INSTALLER").exists():
                shutil.rmtree(folder)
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

        def install() -> None:
            try:
                self._pip_install(f"Installing {step}", "--constraint", pins, *requirements)
            except BuildError:  # As on an older macOS, for which the tested Qt is not made.
                self._pip_install(f"Installing {step} in versions for this system", *requirements)

        self.refresh(step, (requirements, pins.read_bytes()), install)

    def _install_import_pin(self) -> None:
        shutil.copy(self.root / "packaging" / "import_pin.py", self.site_packages)
        (self.site_packages / "import_pin.pth").write_text(
            f"import os; {PIN_VARIABLE!r} in os.environ and __import__('import_pin').install()\n"
        )

    def _build_wheel(self) -> None:
        with tempfile.TemporaryDirectory() as output:
            # Hatchling is called directly because pip would hide the hook's notices.
            build = ("-m", "hatchling", "build", "--target=wheel", f"--directory={output}")
            self._run("Building the program", self.python, *build)
            wheel = next(Path(output).glob("*.whl"))
            self._pip_install("Installing the program", "--force-reinstall", "--no-deps", wheel)
