"""Getting the sentence model: from the hub, a folder or the pack."""

import json
import shutil
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from plainer import Engine
from plainer.cli import main
from plainer.errors import InputError, ModelError
from plainer.networks.pack import write_pack
from plainer.networks.store import DownloadCancelled


def install(source=None, **options):
    return Engine.install_model(source, name="sentences", **options)


def contents(folder):
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def pack(tiny_sentences, prepared, tmp_path):
    path = tmp_path / "model.plainerpack"
    write_pack(tiny_sentences, prepared, path, {"NOTICE.txt": "Terms"})
    return path


@pytest.fixture
def elsewhere(pack, tmp_path, monkeypatch):
    home = tmp_path / "elsewhere"
    home.mkdir()
    monkeypatch.setenv("PLAINER_HOME", str(home))
    return home


def repack(path, **changes):
    with zipfile.ZipFile(path) as old:
        files = {name: old.read(name) for name in old.namelist()}
    files["receipt.json"] = json.dumps(json.loads(files["receipt.json"]) | changes.pop("receipt", {}))
    with zipfile.ZipFile(path, "w") as new:
        for name, data in (files | changes).items():
            if data is not None:
                new.writestr(name, data)


def test_the_command_fetches_both_models_and_keeps_only_what_it_prepared(hub, tiny_sentences, capsys):
    assert main(["model", "download", "sentences"]) == 0
    assert {path.split("/")[1] for path, _ in hub.requests} == {"writer", "judge"}
    assert {path.name for path in tiny_sentences.folder.iterdir()} - {"lock"} == {
        *tiny_sentences.files,
        "receipt.json",
    }
    capsys.readouterr()
    assert main(["model", "status"]) == 0
    masked, sentences = capsys.readouterr().out.splitlines()
    assert "not installed" in masked
    assert "The sentence model is installed" in sentences


def test_preparing_can_be_cancelled_and_nothing_is_fetched_twice(hub, tiny_sentences):
    with pytest.raises(DownloadCancelled):
        install(cancelled=(tiny_sentences.folder / "incoming" / "weights.bin").exists)
    assert "unfinished" in tiny_sentences.status().message
    assert not (tiny_sentences.folder / "incoming").exists()
    assert install().installed
    assert len(hub.requests) == len(tiny_sentences.sources)


def test_a_folder_that_lacks_one_of_the_models_says_which(tiny_sentences, llama, capsys):
    assert main(["model", "download", "sentences", "--folder", str(llama.root / "writer")]) == 2
    assert "from judge is not in it" in capsys.readouterr().err
    assert main(["model", "download", "sentences", "--folder", str(llama.root)]) == 0


def test_an_unknown_model_is_refused():
    with pytest.raises(InputError, match="masked or sentences"):
        Engine.model_status("large")


def test_the_pack_installs_the_same_files_on_another_computer(pack, prepared, elsewhere):
    assert main(["model", "install", str(pack)]) == 0
    assert contents(elsewhere / "sentences") == contents(prepared)


def test_a_pack_of_the_first_format_still_installs(tiny_sentences):
    assert install(Path(__file__).with_name("files") / "version-1.plainerpack").installed


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-500]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b"judge's", b"jury's ")), "damaged"),
        (lambda path: path.write_text("An article."), "not a pack"),
        (lambda path: path.write_bytes(b""), "not a pack"),
        (lambda path: path.unlink(), "cannot be read"),
        (lambda path: repack(path, **{"weights.bin": None}), "damaged"),
        (lambda path: repack(path, **{"receipt.json": "[1]"}), "damaged"),
        (lambda path: repack(path, **{"entailment.onnx": "THE JUDGE'S model.safetensors"}), "damaged"),
        (lambda path: repack(path, receipt={"files": [["../settings.ini", 1, ""]]}), "damaged"),
        (lambda path: repack(path, receipt={"version": 2}), "another version"),
        (lambda path: repack(path, receipt={"revision": "other"}), "another version"),
    ],
)
def test_a_damaged_or_wrong_pack_changes_nothing(pack, prepared, elsewhere, monkeypatch, spoil, message):
    spoil(pack)
    for home in (elsewhere, prepared.parent):
        monkeypatch.setenv("PLAINER_HOME", str(home))
        before = contents(home)
        with pytest.raises(InputError, match=f"{message}.*Nothing was changed"):
            install(pack)
        assert contents(home) == before


def test_a_pack_is_not_unpacked_onto_a_full_disk(pack, elsewhere, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**9))
    with pytest.raises(ModelError, match=r"too full.*1\.3 GB"):
        install(pack)


def test_a_pack_that_is_cancelled_while_unpacking_leaves_no_files(pack, elsewhere):
    shares = [0]
    with pytest.raises(DownloadCancelled):
        install(
            pack, progress=lambda done, total: shares.append(done / total), cancelled=lambda: shares[-1] > 0.5
        )
    assert {path.name for path in elsewhere.rglob("*")} <= {"sentences", "lock"}
