import os
import subprocess
import sys

import pytest

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display")


def run(*arguments, **changes):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
    environment = {name: value for name, value in os.environ.items() if name not in unset} | changes
    return subprocess.run(
        [sys.executable, *arguments], env=environment, capture_output=True, text=True, timeout=300
    )


@on_linux
def test_no_display_is_explained():
    result = run("-m", "plainer")
    assert result.returncode == 2
    assert "no display" in result.stderr
    assert "plainer check" in result.stderr


def test_a_platform_that_qt_cannot_start_is_explained_instead_of_aborting():
    result = run("-m", "plainer", QT_QPA_PLATFORM="nonesuch")
    assert result.returncode == 2
    assert "Unset QT_QPA_PLATFORM" in result.stderr


@on_linux
def test_a_missing_system_library_is_named_with_the_way_out(tmp_path):
    (tmp_path / "PySide6").mkdir()
    (tmp_path / "PySide6" / "__init__.py").write_text("raise ImportError('libEGL.so.1: cannot open')")
    result = run("-m", "plainer", QT_QPA_PLATFORM="offscreen", PYTHONPATH=str(tmp_path))
    assert result.returncode == 2
    assert "libEGL.so.1" in result.stderr
    assert "apt install" in result.stderr


def test_the_window_itself_loads_no_model_library():
    heavy = {
        "nltk",
        "gensim",
        "sklearn",
        "scipy",
        "docx",
        "onnxruntime",
        "tokenizers",
        "lemminflect",
        "wordfreq",
    }
    result = run("-c", "import sys, plainer.gui.desktop; print(*sys.modules)")
    assert "plainer.gui.window" in result.stdout.split()
    assert heavy.isdisjoint(result.stdout.split())


def test_self_test_passes_and_leaves_no_work_behind(home):
    result = run("-m", "plainer", "self-test", QT_QPA_PLATFORM="offscreen")
    assert (result.returncode, result.stderr) == (0, "")
    assert "passed" in result.stdout
    assert not [*home.glob("recovery/*"), *home.glob("habits*")]
