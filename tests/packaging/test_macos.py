"""Apple's tools run only on a Mac. Stand-ins that note their arguments test the script's own logic."""

import os
import plistlib
import shutil
import subprocess
import sys

import pytest

from freezing import identity
from plainer import __version__, paths

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a Unix shell")

SIGNING = {"MACOS_SIGNING_IDENTITY": "Developer ID Application: Example"}
NOTARISING = {"APPLE_ID": "id", "APPLE_TEAM_ID": "team", "APPLE_APP_PASSWORD": "password"}
STAND_INS = {
    "tools/uv": "",
    "tools/codesign": "",
    "tools/uname": 'echo "$CHIP"',
    "tools/hdiutil": 'for last; do :; done; ls build/macos/volume > "$last"',
    "tools/xcrun": '[ "$1" != "${FAILING-}" ]',
    "build/macos/venv/bin/python": "mkdir -p build/macos/frozen/Plainer.app",
}


@pytest.fixture
def build(tmp_path):
    shutil.copytree(paths.bundle() / "packaging", tmp_path / "packaging")
    (tmp_path / "app/plainer").mkdir(parents=True)
    shutil.copy(paths.bundle() / "app/plainer/__init__.py", tmp_path / "app/plainer")
    for name, body in STAND_INS.items():
        tool = tmp_path / name
        tool.parent.mkdir(parents=True, exist_ok=True)
        tool.write_text(f'#!/bin/sh\necho "{tool.name} $* [$MACOSX_DEPLOYMENT_TARGET]" >> calls\n{body}\n')
        tool.chmod(0o755)

    def run(**variables):
        (tmp_path / "calls").touch()
        environment = {"PATH": f"{tmp_path / 'tools'}:{os.environ['PATH']}", "CHIP": "arm64"} | variables
        script = tmp_path / "packaging/macos/build.sh"
        done = subprocess.run([script], env=environment, capture_output=True, text=True)
        done.calls = (tmp_path / "calls").read_text()
        return done

    return run


@pytest.mark.parametrize(
    ("chip", "name", "wheels"), [("arm64", "apple-silicon", "aarch64"), ("x86_64", "intel", "x86_64")]
)
def test_each_chip_gets_its_own_image_and_wheels(build, tmp_path, chip, name, wheels):
    done = build(CHIP=chip)
    assert done.returncode == 0, done.stderr
    image = tmp_path / f"dist/Plainer-{__version__}-macos-{name}.dmg"
    assert image.read_text().split() == ["Applications", "Plainer.app", "read-me.txt"]
    assert f"--python-platform {wheels}-apple-darwin" in done.calls
    assert f"--exact [{identity.OLDEST_MACOS}]" in done.calls


def test_without_credentials_nothing_goes_to_apple(build):
    calls = build(**dict.fromkeys(SIGNING | NOTARISING, "")).calls
    assert "codesign --verify" in calls
    assert "--sign" not in calls
    assert "xcrun" not in calls


def test_the_image_is_signed_then_notarised_then_stapled(build):
    calls = build(**SIGNING, **NOTARISING).calls
    steps = (
        "hdiutil create",
        "--sign Developer ID Application: Example",
        "notarytool submit",
        "stapler staple",
    )
    places = [calls.index(step) for step in steps]
    assert places == sorted(places)


def test_a_refusal_by_apple_fails_the_build(build):
    assert build(**SIGNING, **NOTARISING, FAILING="stapler").returncode != 0


def test_half_of_the_credentials_are_refused_before_the_slow_part(build):
    done = build(**NOTARISING)
    assert (done.returncode, done.stderr) == (2, "Notarising needs MACOS_SIGNING_IDENTITY too.\n")
    assert "PyInstaller" not in done.calls


def test_finder_gives_plainer_its_own_files_and_only_offers_it_for_others():
    info = plistlib.loads(plistlib.dumps(identity.info_plist()))
    work, articles, pack = info["CFBundleDocumentTypes"]
    (declared,) = info["UTExportedTypeDeclarations"]
    assert (work["LSHandlerRank"], work["LSItemContentTypes"]) == ("Owner", [declared["UTTypeIdentifier"]])
    assert declared["UTTypeTagSpecification"] == {"public.filename-extension": ["plainer"]}
    assert pack["CFBundleTypeExtensions"] == ["plainerpack"]
    assert articles["LSHandlerRank"] == "Alternate"
    assert {"docx", "txt", "md", "html"} <= set(articles["CFBundleTypeExtensions"])


@pytest.mark.quality
@pytest.mark.parametrize("chip", ["aarch64", "x86_64"])
def test_every_dependency_has_a_wheel_built_for_the_oldest_macos(tmp_path, chip):
    install = f"platform={chip}-apple-darwin install_mac_dependencies --python-version 3.11 --target"
    script = f'source packaging/macos/target.sh && {install} "$1"'
    subprocess.run(["bash", "-c", script, "bash", tmp_path], cwd=paths.bundle(), check=True)

    def check(version):
        command = [sys.executable, paths.bundle() / "packaging/macos/oldest.py", tmp_path, version]
        return subprocess.run(command, env={"PYTHONPATH": str(tmp_path)}, capture_output=True, text=True)

    promised, earlier = check(identity.OLDEST_MACOS), check("13.3")
    assert promised.returncode == 0, promised.stderr
    assert "onnxruntime" in earlier.stderr
