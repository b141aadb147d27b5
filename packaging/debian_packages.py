"""System packages on Debian, Ubuntu and their kin. Elsewhere nothing counts as missing."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence

from native_build import say

QT_LIBRARIES = (
    # Any use of Qt, even offscreen
    "libegl1",
    "libgl1",
    "libglib2.0-0",
    "libdbus-1-3",
    "libfontconfig1",
    "libfreetype6",
    "libx11-6",
    "libxkbcommon0",
    "fonts-dejavu-core",
    # Chinese text
    "fonts-wqy-microhei",
    # A window on X11
    "libx11-xcb1",
    "libxcb1",
    "libxcb-cursor0",
    "libxcb-icccm4",
    "libxcb-image0",
    "libxcb-keysyms1",
    "libxcb-randr0",
    "libxcb-render0",
    "libxcb-render-util0",
    "libxcb-shape0",
    "libxcb-shm0",
    "libxcb-sync1",
    "libxcb-util1",
    "libxcb-xfixes0",
    "libxcb-xkb1",
    "libxkbcommon-x11-0",
)


def available() -> bool:
    return sys.platform == "linux" and all(map(shutil.which, ("dpkg-query", "apt-get")))


def installed_names(listing: str) -> set[str]:
    """Provided names count too: newer releases have libglib2.0-0 only as libglib2.0-0t64."""
    names: set[str] = set()
    for line in listing.splitlines():
        status, _, packages = line.partition(" ")
        if status == "installed":
            names.update(entry.split()[0] for entry in packages.split(",") if entry.strip())
    return names


def missing(packages: Sequence[str]) -> list[str]:
    if not available():
        return []
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package},${Provides}\n"]
    present = installed_names(subprocess.run(query, capture_output=True, text=True).stdout)
    return [package for package in packages if package not in present]


def _apt_commands(packages: Sequence[str], prefix: list[str]) -> list[list[str]]:
    return [
        [*prefix, "apt-get", "update"],
        [*prefix, "apt-get", "install", "-y", "--no-install-recommends", *packages],
    ]


def _is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def install_line(packages: Sequence[str]) -> str:
    commands = _apt_commands(packages, [] if _is_root() else ["sudo"])
    return " && ".join(" ".join(command) for command in commands)


def install(packages: Sequence[str]) -> bool:
    """Install as root, or through a sudo that asks for no password. True if that worked."""
    prefix = [] if _is_root() else ["sudo", "-n"]
    if prefix and (
        not shutil.which("sudo")
        or subprocess.run([*prefix, "apt-get", "--version"], capture_output=True).returncode
    ):
        return False
    say(f"Installing system packages: {' '.join(packages)}")
    variables = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    # An update fails if any one source is down, and the install may well work all the same.
    statuses = [
        subprocess.call(command, env=variables, stdin=subprocess.DEVNULL, stdout=sys.stderr)
        for command in _apt_commands(packages, prefix)
    ]
    return statuses[-1] == 0
