"""How the frozen app describes itself to Windows and macOS."""

import re

from plainer import __version__
from plainer.formats.opening import OPENABLE
from plainer.formats.work_file import SUFFIX

BUNDLE_IDENTIFIER = "org.plainer.Plainer"
COPYRIGHT = "Copyright © 2026 The Plainer developers"
OLDEST_MACOS = "13.4"
"""Set by onnxruntime 1.23.2, the last release for Intel."""

_WORK_TYPE = "org.plainer.work"


def info_plist() -> dict[str, object]:
    work = {
        "CFBundleTypeName": "Plainer work",
        "CFBundleTypeRole": "Editor",
        "LSHandlerRank": "Owner",
        "LSItemContentTypes": [_WORK_TYPE],
    }
    # Under Open With, and never in place of the editor's usual program.
    articles = {
        "CFBundleTypeName": "Article",
        "CFBundleTypeRole": "Editor",
        "LSHandlerRank": "Alternate",
        "CFBundleTypeExtensions": [suffix.lstrip(".") for suffix in OPENABLE if suffix != SUFFIX],
    }
    pack = {
        "CFBundleTypeName": "Plainer model pack",
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Owner",
        "CFBundleTypeExtensions": ["plainerpack"],
    }
    declaration = {
        "UTTypeIdentifier": _WORK_TYPE,
        "UTTypeDescription": "Plainer work",
        "UTTypeConformsTo": ["public.data", "public.content"],
        "UTTypeTagSpecification": {"public.filename-extension": [SUFFIX.lstrip(".")]},
    }
    return {
        "CFBundleDocumentTypes": [work, articles, pack],
        "CFBundleShortVersionString": __version__,
        "CFBundleVersion": __version__,
        "LSApplicationCategoryType": "public.app-category.productivity",
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": COPYRIGHT,
        "NSPrincipalClass": "NSApplication",
        "UTExportedTypeDeclarations": [declaration],
    }


def windows_version() -> object:
    """Explorer and Task Manager name a program by its description, not by its file."""
    from PyInstaller.utils.win32 import versioninfo as info  # It needs a package that only Windows gets.

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    words = {
        "FileDescription": "Plainer",
        "FileVersion": __version__,
        "LegalCopyright": COPYRIGHT,
        "ProductName": "Plainer",
        "ProductVersion": __version__,
    }
    english, unicode = 0x0409, 0x04B0
    table = info.StringTable(
        f"{english:04X}{unicode:04X}", [info.StringStruct(*pair) for pair in words.items()]
    )
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [english, unicode])])],
    )
