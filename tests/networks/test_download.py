import errno
import shutil
from types import SimpleNamespace

import numpy as np
import pytest
from filelock import FileLock

from plainer import Engine
from plainer.errors import InputError, ModelError
from plainer.networks import download
from plainer.networks.download import DownloadCancelled, download_model, model_status, use_folder
from plainer.networks.masked import MaskedModel


def fetch(progress=lambda done, total: None, cancelled=lambda: False):
    return download_model(progress, cancelled)


def resumed_from(hub):
    return int(hub.requests[-1][1]["Range"][len("bytes=") : -1])


def test_a_download_shows_its_progress_and_leaves_a_model_that_runs(hub):
    assert not model_status().installed
    steps = []
    status = fetch(lambda done, total: steps.append(done / total))
    assert status.installed
    assert steps == sorted(steps)
    assert steps[-1] == 1
    assert not list(status.folder.glob("*.part"))
    model = MaskedModel(status.folder)
    guesses = model.guess("they will", "ease", " the harm")
    assert np.shape(guesses) == (3, len(model.words))
    assert not np.allclose(guesses.paired, guesses.alone)


def test_only_the_pinned_revision_is_asked_for_and_only_once(hub):
    fetch()
    fetch()
    assert [path.split("/")[-2] for path, _ in hub.requests] == [download.REVISION] * 2
    assert not any("authorization" in map(str.lower, headers) for _, headers in hub.requests)


@pytest.mark.parametrize("resumes", [True, False])
def test_a_broken_connection_is_explained_and_a_retry_goes_on_from_there(hub, resumes):
    hub.spoil, hub.resumes = (lambda data: data[:100_000]), resumes
    with pytest.raises(ModelError, match=r"Check the connection.*still works"):
        fetch()
    assert "unfinished" in model_status().message
    hub.spoil = None
    assert fetch().installed
    assert resumed_from(hub) > 90_000


def test_a_cancelled_download_can_be_taken_up_again(hub):
    arrived = [0]
    with pytest.raises(DownloadCancelled):
        fetch(lambda done, _: arrived.append(done), lambda: arrived[-1] > 100_000)
    assert not model_status().installed
    assert fetch().installed
    assert resumed_from(hub) > 0


def test_bytes_with_the_wrong_hash_are_thrown_away(hub):
    hub.spoil = lambda data: data[:-1] + bytes([data[-1] ^ 1])
    with pytest.raises(ModelError, match="damaged, and has been deleted"):
        fetch()
    hub.spoil = None
    assert fetch().installed
    assert resumed_from(hub) == 0


def test_a_refusal_gives_the_servers_answer(hub):
    hub.status = 503
    with pytest.raises(ModelError, match="503"):
        fetch()


def test_a_disk_without_room_is_noticed_before_anything_is_fetched(hub, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    with pytest.raises(ModelError, match="too full"):
        fetch()
    assert hub.requests == []


def test_a_disk_that_fills_at_the_end_keeps_what_arrived(hub, monkeypatch):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("onnx.save", no_room)
        with pytest.raises(ModelError, match="too full"):
            fetch()
    assert not model_status().installed
    assert fetch().installed
    assert len(hub.requests) == 2


def test_two_downloads_at_once_do_not_share_a_file(hub):
    with FileLock(model_status().folder / "lock"), pytest.raises(ModelError, match="Another Plainer"):
        fetch()


def test_a_folder_of_the_hubs_files_or_a_prepared_one_serves_instead(hub, published, tmp_path, monkeypatch):
    prepared = use_folder(published).folder
    monkeypatch.setenv("PLAINER_HOME", str(tmp_path / "another"))
    assert use_folder(prepared).installed
    assert hub.requests == []
    with pytest.raises(InputError, match="does not hold"):
        use_folder(tmp_path)


def test_a_damaged_model_leaves_the_bundled_ones_working_until_it_is_fetched_again(hub):
    graph = fetch().folder / download.GRAPH
    graph.write_bytes(bytes(graph.stat().st_size))
    engine = Engine.load()
    assert engine.suggest("They purchased a car.", 5, 14)[0].text == "bought"
    assert "damaged" in engine._workbench.suggester.masked_model_problem
    assert download.is_intact(fetch().folder)


def test_an_articles_own_mask_is_only_text(hub):
    model = MaskedModel(fetch().folder)
    assert set(model._pieces(" <mask> </s>")).isdisjoint(model._specials)
