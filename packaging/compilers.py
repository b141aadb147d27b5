"""Whether this system has a C compiler, and how to get one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

_VISUAL_C = "Microsoft.VisualStudio.Component.VC.Tools.x86.x64"


def _answer(*command: str | Path) -> str:
    try:
        return subprocess.run(command, capture_output=True, errors="replace").stdout.strip()
    except OSError:
        return ""


def installed() -> bool:
    """Visual Studio is not on the PATH, and macOS has a `cc` that only offers to install one."""
    if sys.platform == "win32":
        programs = os.environ.get("PROGRAMFILES(X86)", "")
        finder = Path(programs, "Microsoft Visual Studio", "Installer", "vswhere.exe")
        wanted = ("-products", "*", "-requires", _VISUAL_C, "-property", "installationPath")
        return bool(_answer(finder, *wanted))
    if sys.platform == "darwin":
        return bool(_answer("xcode-select", "--print-path"))
    return any(map(shutil.which, (os.environ.get("CC", "cc"), "gcc", "clang")))


def advice() -> str:
    if sys.platform == "win32":
        return "Compiling needs Visual Studio's Build Tools, with Desktop development with C++."
    if sys.platform == "darwin":
        return "Compiling needs Apple's command line tools: xcode-select --install"
    needs = "Compiling needs a C compiler and Python's headers"
    if shutil.which("apt-get"):
        return f"{needs}: sudo apt-get install gcc python3-dev"
    if shutil.which("dnf"):
        return f"{needs}: sudo dnf install gcc python3-devel"
    return f"{needs}."
