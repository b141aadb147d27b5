import configparser
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import click
import numpy
import PySide6.QtCore
import pytest

from bundle_contents import MACOS_KEYS, is_needed, program_modules
from bundle_notices import notices
from native_build import PACKAGE
from run_commands import ROOT
from santa_maria_burgundy.ui.base.i18n import LANGUAGES

FONTS = ROOT / "resources" / "fonts" / "LICENSE.txt"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")


def test_modules_that_nothing_imports_and_the_compiled_engine_are_collected(tmp_path, write):
    for name in ("__init__.py", "cli/__init__.py", "cli/hint.py", "resources/theme.qss"):
        write(name)
    modules = [PACKAGE, f"{PACKAGE}.cli", f"{PACKAGE}.cli.hint"]
    assert program_modules(tmp_path / PACKAGE) == modules
    (tmp_path / f"{PACKAGE}__mypyc.cp311-win_amd64.pyd").touch()
    assert program_modules(tmp_path / PACKAGE) == [*modules, f"{PACKAGE}__mypyc"]


@pytest.mark.parametrize(
    ("file", "needed"),
    [
        ("PySide6/Qt/plugins/platforms/libqxcb.so", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/Qt/plugins/imageformats/libqsvg.so", True),
        ("PySide6/Qt/translations/qtbase_zh_TW.qm", True),
        ("PySide6/Qt/lib/libQt6Core.so.6", True),
        (f"{PACKAGE}/resources/translations/app_zh_TW.qm", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/plugins/tls/libqopensslbackend.so", False),
        ("PySide6/translations/qtbase_de.qm", False),
        ("PySide6/opengl32sw.dll", False),
    ],
)
def test_only_the_parts_of_qt_in_use_are_kept(file, needed):
    assert is_needed(file) == needed


def test_the_notices_cover_what_is_bundled_and_nothing_else(capsys):
    text = notices([Path(numpy.__file__), Path(PySide6.QtCore.__file__), Path(os.__file__)], FONTS)
    for words in (
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "NumPy Developers",
        "The Qt Company",
        "GNU LESSER GENERAL PUBLIC LICENSE\n                       Version 3",
        "SIL OPEN FONT LICENSE",
    ):
        assert words in text
    assert not capsys.readouterr().err
    assert "Pallets" not in text
    assert "Pallets" in notices([Path(click.__file__)], FONTS)


def test_a_file_of_unknown_origin_is_not_passed_over(tmp_path, capsys):
    assert "libmystery.so" in notices([tmp_path / "libmystery.so"], FONTS)
    assert "No licence text was found for libmystery.so" in capsys.readouterr().err


def test_a_system_library_brings_its_packages_terms():
    library = next(Path("/usr/lib").glob("*/libz.so.1"), None)
    documented = Path("/usr/share/doc/zlib1g/copyright").exists()
    if library is None or not (documented and shutil.which("dpkg-query")):
        pytest.skip("this is not Debian, or it has no documentation")
    text = notices([library], FONTS)
    assert "\nzlib1g " in text
    assert "Mark Adler" in text


@linux_only
@pytest.mark.parametrize("name", ["my games 遊戲", 'a "$b" `c` 100% \\d & e'])
def test_the_menu_entry_leads_to_the_bundle_wherever_it_lies(tmp_path, name):
    bundle = shutil.copytree(ROOT / "packaging" / "bundle", tmp_path / name)
    (bundle / "santa-maria-burgundy.svg").touch()
    share = tmp_path / "share"
    variables = os.environ | {"XDG_DATA_HOME": str(share)}
    subprocess.run([bundle / "add-to-menu.sh"], env=variables, check=True)

    file = configparser.ConfigParser(interpolation=None)
    file.read(share / "applications" / "santa-maria-burgundy.desktop", "utf-8")
    entry = file["Desktop Entry"]
    # Read as the Desktop Entry Specification says: the file's escapes, the quotes, the % codes.
    line = entry["Exec"].replace("\\\\", "\\")
    quoted = re.fullmatch(r'"((?:[^"`$\\%]|\\["`$\\]|%%)*)" %f', line)[1]
    program = re.sub(r"\\(.)", r"\1", quoted).replace("%%", "%")
    assert program == str(bundle / "santa-maria-burgundy-window")
    assert (share / "icons/hicolor/scalable/apps" / f"{entry['Icon']}.svg").is_file()

    subprocess.run([bundle / "add-to-menu.sh", "--remove"], env=variables, check=True)
    assert not [path for path in share.rglob("*") if path.is_file()]


def test_the_macos_application_declares_every_language():
    assert MACOS_KEYS["CFBundleLocalizations"] == list(LANGUAGES)
