import subprocess
import sys
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace

import pytest

from freezing import contents

IMPORT_WITHOUT = """
import importlib, sys
from importlib.machinery import PathFinder

class Forgetful(PathFinder):
    def find_spec(name, *rest):
        return None if name in sys.argv[1].split() else PathFinder.find_spec(name, *rest)

sys.meta_path[sys.meta_path.index(PathFinder)] = Forgetful
for name in sys.argv[2].split():
    importlib.import_module(name)
"""


def test_modules_that_load_late_are_frozen_and_the_lab_is_not():
    modules = contents.own_modules()
    assert {"plainer.engine", "plainer.gui.worker.runner", "plainer.published.change"} <= set(modules)
    assert not [name for name in modules if not name.startswith("plainer.")]


def test_the_app_imports_without_the_excluded_modules():
    arguments = " ".join(contents.EXCLUDED_MODULES), " ".join([*contents.own_modules(), "ot", "wordfreq"])
    done = subprocess.run([sys.executable, "-c", IMPORT_WITHOUT, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_data_lies_where_the_app_looks_for_it(tmp_path, monkeypatch):
    monkeypatch.setattr(contents, "download_model", lambda *_: SimpleNamespace(folder=tmp_path / "masked"))
    sources = {name: Path(source) for name, source, _ in contents.own_data()}
    lexicons = "norms", "ratings/age-of-acquisition", "wordnet", "dictionary"
    assert not [name for name in sources if "resources/dictionary/" in name]
    for name in (*(f"resources/{lexicon}.npz" for lexicon in lexicons), "docs/guide/README.md"):
        assert sources[f"plainer/bundled/{name}"].is_file()
    assert sources["plainer/bundled/models/masked/model.onnx"] == tmp_path / "masked" / "model.onnx"
    assert any(name.startswith("plainer/bundled/models/tagger/") for name in sources)


def test_odfdo_can_find_its_version():
    shipped = [(Path(source).name, folder) for source, folder in contents.library_data() if "odfdo" in folder]
    assert shipped == [("METADATA", f"odfdo-{metadata.version('odfdo')}.dist-info")]


def test_only_english_frequencies_are_shipped():
    names = {Path(source).name for source, folder in contents.library_data() if "wordfreq" in folder}
    assert names == {"large_en.msgpack.gz", "small_en.msgpack.gz"}


@pytest.mark.parametrize(
    ("plugin", "is_needed"),
    [
        ("platforms/qwindows.dll", True),
        ("platforms/libqcocoa.dylib", True),
        ("platforms/libqxcb.so", True),
        ("platforms/libqwayland.so", True),
        ("platforms/libqwayland-generic.so", True),
        ("iconengines/qsvgicon.dll", True),
        ("platforms/libqvnc.so", False),
        ("imageformats/libqpdf.so", False),
        ("platforminputcontexts/libqtvirtualkeyboardplugin.so", False),
    ],
)
def test_qt_plugins(plugin, is_needed):
    assert contents.is_needed_plugin(f"PySide6/Qt/plugins/{plugin}") is is_needed


def test_translations_and_the_slow_start_up_script_are_dropped():
    kept = ["pyi_rth_multiprocessing", "onnxruntime/capi/onnxruntime_pybind11_state.pyd", "nltk/VERSION"]
    dropped = ["pyi_rth_nltk", "PySide6/Qt/translations/qt_de.qm", "PySide6/translations/qt_fr.qm"]
    entries = [(name, "", "DATA") for name in kept + dropped]
    assert [name for name, _, _ in contents.without_waste(entries)] == kept
