"""What goes into the bundle, and what stays out."""

from pathlib import Path

from native_build import PACKAGE

EXCLUDED_MODULES = (
    # Libraries mention these tools, which share the build's environment.
    *("hypothesis", "mypy", "mypy_extensions", "PIL", "pytest", "rich", "setuptools"),
    # The program is offline, and has no prompt of its own.
    *("curses", "readline", "ssl", "tkinter", "PySide6.QtDBus", "PySide6.QtNetwork"),
)
_QT_PLUGINS = {
    "platforms": ("qcocoa", "qoffscreen", "qwayland", "qwindows", "qxcb"),
    "platformthemes": ("qxdgdesktopportal",),
    "platforminputcontexts": (
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",  # For typing Chinese.
    ),
    "wayland-decoration-client": ("adwaita", "bradient"),
    "wayland-shell-integration": ("xdg-shell",),
    "iconengines": ("qsvgicon",),
    "imageformats": ("qsvg",),
}
_QT_TRANSLATIONS = ("qtbase_zh_TW.qm",)
_SOFTWARE_OPENGL = "opengl32sw.dll"


def program_modules(package: Path) -> list[str]:
    """All of them, since games and commands are imported by name, and the compiled engine."""
    paths = [path.relative_to(package.parent).with_suffix("") for path in package.rglob("*.py")]
    modules = [".".join(path.parts).removesuffix(".__init__") for path in paths]
    engine = f"{PACKAGE}__mypyc"
    return sorted(modules + [engine] * any(package.parent.glob(f"{engine}.*")))


def is_needed(file: str) -> bool:
    """False for the parts of Qt that the program never loads."""
    path = Path(file)
    if "PySide6" not in path.parts:
        return True
    if path.parent.parent.name == "plugins":
        return path.stem.removeprefix("lib") in _QT_PLUGINS.get(path.parent.name, ())
    if path.parent.name == "translations":
        return path.name in _QT_TRANSLATIONS
    return path.name != _SOFTWARE_OPENGL


MACOS_KEYS = {
    "LSBackgroundOnly": False,
    # The system words its file dialogs only in a language that the application declares.
    "CFBundleLocalizations": ["en", "zh-Hant"],
    "CFBundleAllowMixedLocalizations": True,
    # The Finder then offers it under Open With, but does not hand it every JSON file.
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Game record",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Alternate",
            "LSItemContentTypes": ["public.json"],
        }
    ],
}
