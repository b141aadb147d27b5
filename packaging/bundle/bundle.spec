"""PyInstaller's recipe, which bundles the installed wheel: python3 packaging/run.py bundle"""

import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

here, work = Path(SPECPATH), Path(workpath)
sys.path.append(str(here.parent))

from bundle_contents import MACOS_KEYS, EXCLUDED_MODULES, is_needed, program_modules
from bundle_icons import write_icons
from bundle_notices import notices
from native_build import PACKAGE, PROGRAM, WINDOW_PROGRAM
from santa_maria_burgundy.core.resources import resource

drawing = resource("art", "common", "app-icon.svg")
ico, icns = write_icons(drawing, work)
starters = {PROGRAM: "start_console", WINDOW_PROGRAM: "start_window"}

analysis = Analysis(
    [str(here / f"{starter}.py") for starter in starters.values()],
    datas=[(str(resource()), f"{PACKAGE}/resources"), *copy_metadata(PROGRAM)],
    # Only compiled code imports cffi's part, so PyInstaller does not see that.
    hiddenimports=[*program_modules(resource().parent), "_cffi_backend"],
    hookspath=[str(here / "hooks")],
    excludes=list(EXCLUDED_MODULES),
)
files = [entry for entry in analysis.binaries + analysis.datas if is_needed(entry[0])]
modules = PYZ(analysis.pure)

notice = work / "THIRD-PARTY-NOTICES.txt"
everything = files + analysis.pure + analysis.scripts
sources = [Path(source) for _, source, kind in everything if kind != "SYMLINK" and source != "-"]
notice.write_text(notices(sources, resource("fonts", "LICENSE.txt")), encoding="utf-8")


def executable(name):
    others = set(starters.values()) - {starters[name]}
    return EXE(
        modules,
        [script for script in analysis.scripts if script[0] not in others],
        name=name,
        console=name == PROGRAM,
        icon=str(ico) if sys.platform == "win32" else None,
        exclude_binaries=True,
    )


collected = COLLECT(*map(executable, starters), files, name=PROGRAM)

folder = Path(DISTPATH, PROGRAM)
shutil.copy(notice, folder)
if sys.platform == "linux":
    shutil.copy(drawing, folder / f"{PROGRAM}.svg")
    shutil.copy(here / f"{PROGRAM}.desktop", folder)
    shutil.copy(here / "add-to-menu.sh", folder)
elif sys.platform == "darwin":
    BUNDLE(
        collected,
        [(notice.name, str(notice), "DATA")],
        name="Santa Maria & Burgundy.app",
        icon=str(icns),
        version=version(PROGRAM),
        bundle_identifier=PROGRAM,
        info_plist=MACOS_KEYS | {"CFBundleExecutable": WINDOW_PROGRAM},
    )
print(f"The bundle is in {folder}", file=sys.stderr)
