"""Freezes Plainer for the system that it runs on. docs/release.md says which script to start it from."""

import os
import sys
from pathlib import Path

here, staged = Path(SPECPATH), Path(workpath) / "staged"
sys.path[:0] = [str(here), str(here.parent / "app")]

from freezing import contents, icons, identity, notices

staged.mkdir(exist_ok=True)
analysis = Analysis(
    [str(here / "entry.py")],
    pathex=[str(here.parent / "app")],
    datas=contents.library_data(),
    hiddenimports=contents.own_modules(),
    hookspath=[str(here / "hooks")],
    excludes=list(contents.EXCLUDED_MODULES),
)
if sys.platform == "linux":
    analysis.exclude_system_libraries(contents.CARRIED_LINUX_LIBRARIES)
scripts, binaries, datas = map(contents.without_waste, (analysis.scripts, analysis.binaries, analysis.datas))

# Added after the analysis, so that a new model or picture does not set it off again.
datas += contents.own_data()
datas.append(notices.write(staged, [*scripts, *analysis.pure, *binaries, *datas]))

modules = PYZ(analysis.pure)


def program(name, **options):
    # Without this, Windows writes redirected output in a code page that lacks most letters.
    utf8 = [("X utf8", None, "OPTION")]
    return EXE(modules, scripts, utf8, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "win32":
    # Only Windows needs two programs: one has a console and the other never shows one.
    look = {
        "icon": str(icons.write_ico(staged / "plainer.ico")),
        "version": identity.windows_version(),
    }
    programs = [program("plainer", **look), program("plainer-window", console=False, **look)]
elif sys.platform == "darwin":
    signing = {
        "codesign_identity": os.environ.get("MACOS_SIGNING_IDENTITY") or None,
        "entitlements_file": str(here / "macos" / "entitlements.plist"),
    }
    programs = [program("plainer", console=False, **signing)]
else:
    programs = [program("plainer")]

folder = COLLECT(*programs, binaries, datas, name="Plainer", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Plainer.app",
        icon=str(icons.write_icns(staged / "plainer.icns")),
        bundle_identifier=identity.BUNDLE_IDENTIFIER,
        info_plist=identity.info_plist(),
    )
