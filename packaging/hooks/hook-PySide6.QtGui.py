"""Replaces PyInstaller's hook. A plugin left out here does not bring in the libraries that it links to."""

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

from freezing.contents import is_needed_plugin

hiddenimports, plugins, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in plugins if is_needed_plugin(source)]
