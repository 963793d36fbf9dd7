"""The offer and the download, against a stand-in for the hub on this computer."""

import multiprocessing
import shutil
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QUrl

from plainer.gui import driving
from plainer.gui.worker.client import Worker

PACK = Path(__file__).parents[1] / "networks" / "files" / "version-1.plainerpack"


@pytest.fixture
def hub(monkeypatch):
    """Refuses the first request, and answers later ones with a start that never ends."""
    requests, finished = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_response(503 if len(requests) == 1 else 200)
            self.end_headers()
            if len(requests) > 1:
                with suppress(OSError):
                    self.wfile.write(bytes(1_000_000))
                finished.wait()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
        yield requests
        finished.set()
        server.shutdown()


def test_the_download_is_offered_once_with_its_size(desktop, new_hands, hub):
    desktop.settings.set("model_offered", "")
    first, second = new_hands(), new_hands()
    for hands in (first, second):
        hands.paste("They will mitigate the damage.")
        assert hands.parts.figures.model.text() == "Language and sentence models off"
    assert " MB" in first.messages
    assert second.messages == ""
    assert hub == []


def test_a_failed_download_can_be_tried_again_and_cancelled_while_work_goes_on(hands, hub, worker):
    notices = hands.parts.notices
    hands.run("language_model")
    hands.answer("model", "Download")
    driving.wait_until(lambda: "Try again" in notices.open["model"].buttons)
    assert "503" in hands.messages
    hands.answer("model", "Try again")
    driving.wait_until(lambda: " of " in hands.messages)
    hands.paste("They will mitigate the damage.")
    assert "mitigate" in hands.marked
    hands.answer("model", "Cancel")
    assert hands.messages == ""
    assert [child.pid for child in multiprocessing.active_children()] == [worker.pid]


def test_a_folder_without_the_model_is_explained(hands, tmp_path):
    hands.window.model_download.use_folder(tmp_path)
    driving.wait_until(lambda: "Download" in hands.parts.notices.open["model"].buttons)
    assert "does not hold" in hands.messages


@pytest.fixture
def pack(tmp_path):
    """Its files stand in for the model's, which nothing here loads."""
    return Path(shutil.copy(PACK, tmp_path / "model.plainerpack"))


def test_the_sentence_model_is_offered_with_its_size_and_can_be_cancelled(hands, hub, worker):
    hands.run("sentence_model")
    assert "4.0 GB download" in hands.messages
    assert hub == []
    hands.answer("sentence_model", "Download")
    hands.answer("sentence_model", "Cancel")
    assert hands.messages == ""
    assert [child.pid for child in multiprocessing.active_children()] == [worker.pid]


def test_a_dropped_pack_is_installed_and_leaves_the_article_alone(qapp, home, pack, new_hands, desktop):
    # The shared worker has another home.
    desktop.worker = Worker()
    try:
        hands, heard = new_hands(), []
        hands.window.model_download.installed.connect(lambda: heard.append(True))
        hands.paste("They will mitigate the damage.")
        dropped = QMimeData()
        dropped.setUrls([QUrl.fromLocalFile(pack)])
        hands.editor.insertFromMimeData(dropped)
        driving.wait_until(lambda: heard, 60)
        assert hands.messages == "The sentence model is installed."
        hands.settle()
        assert hands.parts.figures.model.text() == "Language model off"
        assert hands.text == "They will mitigate the damage."
    finally:
        desktop.worker.stop()


def test_a_damaged_pack_is_explained_and_changes_nothing(hands, pack, home):
    pack.write_bytes(pack.read_bytes()[:-300])
    hands.window.files.open(pack)
    driving.wait_until(lambda: "model.plainerpack is damaged" in hands.messages, 60)
    assert not (home / "sentences").exists()


def test_a_pack_that_is_cancelled_leaves_no_files_and_no_process(hands, pack, home, worker):
    hands.window.files.open(pack)
    hands.answer("sentence_model", "Cancel")
    driving.wait_until(lambda: [child.pid for child in multiprocessing.active_children()] == [worker.pid], 60)
    assert hands.messages == ""
    assert not (home / "sentences" / "incoming").exists()
