"""The third-party notices of a bundle, found by tracing each of its files to where it came from."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from native_build import PROGRAM, say

_HERE = Path(__file__).resolve().parent
_QT_LICENCES = _HERE / "bundle" / "qt-licences"
_QT_DISTRIBUTIONS = ("pyside6_essentials", "shiboken6")
_LICENCE_NAME = re.compile("LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)
_DEBIAN_DOCS = Path("/usr/share/doc")
_DEBIAN_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.+-]*\w")
_INTRODUCTION = """\
Santa Maria & Burgundy includes the following work by others. Each part's licence is below.
The source of a Debian package is at https://snapshot.debian.org/, or with the distribution that
the bundle was built on."""


class Part(NamedTuple):
    title: str
    licences: tuple[Path, ...]


def _from_distribution(distribution: metadata.Distribution) -> Part:
    title = f"{distribution.name} {distribution.version}"
    if distribution.name.lower() in _QT_DISTRIBUTIONS:  # Their wheels hold no licence text.
        names = ("NOTICE.txt", "LGPL-3.0.txt", "GPL-3.0.txt", "ICU.txt")
        return Part(f"{title}, with Qt", tuple(_QT_LICENCES / name for name in names))
    licences = (
        Path(file.locate())
        for file in distribution.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_NAME.search(str(file))
    )
    return Part(title, tuple(sorted(licences, key=lambda path: (len(path.parts), path))))


def _python() -> Part:
    places = (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE_PYTHON.txt"),  # Conda's, on Windows.
    )
    return Part(f"Python {platform.python_version()}", tuple(filter(Path.is_file, places))[:1])


def _debian_query(*arguments: str) -> str:
    if not shutil.which("dpkg-query"):
        return ""
    return subprocess.run(["dpkg-query", *arguments], capture_output=True, text=True).stdout


def _from_debian(package: str) -> Part:
    version = _debian_query("--show", "--showformat=${Version}", package)
    name = package.partition(":")[0]
    terms = _DEBIAN_DOCS / name / "copyright"
    if not terms.is_file():
        return Part(f"{name} {version}", ())
    quoted = map(Path, sorted(set(_DEBIAN_LICENCE.findall(terms.read_text("utf-8", "replace")))))
    return Part(f"{name} {version}", (terms, *filter(Path.is_file, quoted)))


def _debian_owners(files: Iterable[Path]) -> dict[Path, str]:
    # With a merged /usr, dpkg may know a file under either of its two names.
    names = [name for file in files for name in (str(file), str(file).removeprefix("/usr"))]
    lines = (line.partition(": ") for line in _debian_query("--search", *names).splitlines())
    return {Path(file).resolve(): package for package, _, file in lines if " " not in package}


def parts_of(sources: Iterable[Path]) -> list[Part]:
    """A file whose origin is unknown becomes a part of its own, without a licence."""
    files = {source.resolve() for source in sources}
    files = {file for file in files if not file.is_relative_to(_HERE.parent / "build")}
    files = {file for file in files if not file.is_relative_to(_HERE)}
    parts = {_python()}
    for distribution in metadata.distributions():
        home = Path(str(distribution.locate_file(""))).resolve()
        if owned := files & {home / file for file in distribution.files or ()}:
            files -= owned
            if distribution.name != PROGRAM:
                parts.add(_from_distribution(distribution))
    stdlib, prefix = Path(sysconfig.get_path("stdlib")).resolve(), Path(sys.base_prefix).resolve()
    files = {file for file in files if not file.is_relative_to(stdlib)}
    owners = _debian_owners(files)
    parts.update(map(_from_debian, set(owners.values())))
    # A system's Python shares its prefix with everything else.
    own_prefix = prefix != Path("/usr")
    for file in files - owners.keys():
        if not (own_prefix and file.is_relative_to(prefix)):
            parts.add(Part(file.name, ()))
    return sorted(parts, key=lambda part: part.title.lower())


def _sections(parts: list[Part]) -> Iterator[str]:
    yield _INTRODUCTION
    yield "\n".join(f"  {part.title}" for part in parts)
    first_seen: dict[str, str] = {}
    for part in parts:
        yield f"{'=' * 79}\n{part.title}\n{'=' * 79}"
        if not part.licences:
            say(
                f"No licence text was found for {part.title}. Add it before you pass the bundle on."
            )
            yield "No licence text was found for this part."
        for path in part.licences:
            text = path.read_text("utf-8", "replace").strip("\n")
            if text in first_seen:
                yield f"[{path.name}: the same text as under {first_seen[text]}]"
            else:
                first_seen[text] = part.title
                yield f"[{path.name}]\n\n{text}"


def notices(sources: Iterable[Path], font_licence: Path) -> str:
    return "\n\n".join(_sections([Part("Fonts", (font_licence,)), *parts_of(sources)])) + "\n"
