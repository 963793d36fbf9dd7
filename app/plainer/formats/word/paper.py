"""The size of paper that this computer's region uses."""

import ctypes
import os
import plistlib
import re
import sys
from contextlib import suppress
from pathlib import Path

A4, LETTER = (11906, 16838), (12240, 15840)
"""Width and height, in twentieths of a point."""
_LETTER_REGIONS = frozenset("BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split())
_REGION = re.compile(r"[-_]([A-Z]{2})\b")
_LONGEST_WINDOWS_LOCALE = 85


def region() -> str:
    """Such as "GB", or "" if none is set."""
    found = _REGION.search(_locale_name())
    return found[1] if found else ""


def paper_in(region: str) -> tuple[int, int]:
    return LETTER if region in _LETTER_REGIONS else A4


def _locale_name() -> str:
    if sys.platform == "win32":
        name = ctypes.create_unicode_buffer(_LONGEST_WINDOWS_LOCALE)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value
    if sys.platform == "darwin":
        # An app that is opened from the Finder has no LANG.
        with suppress(OSError, ValueError, KeyError):
            settings = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
            return str(plistlib.loads(settings.read_bytes())["AppleLocale"])
    return next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
