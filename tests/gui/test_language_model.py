"""The offer and the download, against a stand-in for the hub on this computer."""

import multiprocessing
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from plainer.gui import driving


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
        assert hands.parts.figures.model.text() == "Language model off"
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
    driving.wait_until(lambda: "Try again" in hands.parts.notices.open["model"].buttons)
    assert "does not hold" in hands.messages
