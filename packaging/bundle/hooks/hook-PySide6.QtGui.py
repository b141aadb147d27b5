"""Replaces PyInstaller's hook, so that unused plug-ins never pull in their libraries."""

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

from bundle_contents import is_needed

hiddenimports, _binaries, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in _binaries if is_needed(source)]
