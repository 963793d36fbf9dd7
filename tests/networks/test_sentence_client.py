"""The sentence model's process, and the order in which it is given work."""

import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue
from types import SimpleNamespace

import psutil
import pytest

from plainer import Engine
from plainer.errors import ModelError
from plainer.networks import sentence_client
from plainer.networks.sentence_client import SentenceClient
from plainer.networks.sentence_model import SentenceModel
from plainer.networks.sentence_prompt import Request
from plainer.networks.written import WritingCancelled, Written

ONE, TWO, THREE = (Request(sentence, "a2") for sentence in ("one", "two", "three"))


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.fixture
def client(prepared, no_adapter):
    client = SentenceClient(prepared, no_adapter, threads=1)
    yield client
    client.close()


@pytest.fixture
def slow(monkeypatch):
    """A process that echoes a sentence, but only once it is in `allowed`."""
    state = SimpleNamespace(begun=[], allowed=set())

    class Slow:
        is_alive = True

        def __init__(self, *_):
            self.jobs, self.stopped = SimpleQueue(), threading.Event()
            self.interrupt = self.kill = self.close = self.stopped.set

        def start(self, job):
            self.stopped.clear()
            self.jobs.put(job.request.sentence)
            state.begun.append(job.request.sentence)

        def answer(self):
            sentence = self.jobs.get()
            wait_until(lambda: sentence in state.allowed or self.stopped.is_set())
            return WritingCancelled() if self.stopped.is_set() else Written(sentence, -1, -1)

    monkeypatch.setattr(sentence_client, "SentenceProcess", Slow)
    return state


def test_threads_get_what_the_model_writes_from_a_process_of_low_priority(
    client, prepared, no_adapter, llama
):
    model = SentenceModel(prepared, no_adapter, threads=1)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(client.write, llama.requests * 2)) == list(map(model.write, llama.requests * 2))
    if sys.platform != "win32":
        assert psutil.Process(client.pid).nice() >= min(psutil.Process().nice() + 10, 19)


def test_work_ahead_gives_way_to_a_request_that_is_waited_for_and_is_then_taken_up(slow, client):
    client.prepare([ONE, TWO])
    wait_until(lambda: slow.begun)
    slow.allowed.add("three")
    assert client.write(THREE).text == "three"
    slow.allowed |= {"one", "two"}
    wait_until(lambda: client.is_ready(TWO))
    assert [client.write(request).text for request in (ONE, TWO, THREE)] == ["one", "two", "three"]
    assert slow.begun == ["one", "three", "one", "two"]


def test_waiting_for_what_is_being_prepared_does_not_start_it_again(slow, client):
    client.prepare([ONE])
    wait_until(lambda: slow.begun)
    assert client.write(ONE, cancelled=lambda: slow.allowed.add("one")).text == "one"
    assert slow.begun == ["one"]


def test_work_that_nobody_wants_any_longer_is_dropped(slow, client):
    with pytest.raises(WritingCancelled):
        client.write(ONE, cancelled=lambda: bool(slow.begun))
    client.prepare([TWO])
    wait_until(lambda: "two" in slow.begun)
    slow.allowed.add("three")
    client.prepare([THREE])
    wait_until(lambda: client.is_ready(THREE))
    assert slow.begun == ["one", "two", "three"]
    assert not client.is_ready(ONE)


def test_a_more_urgent_request_can_be_made_while_waiting(slow, client):
    def urgent():
        if slow.begun and not client.is_ready(TWO):
            slow.allowed.add("two")
            assert client.write(TWO).text == "two"
            slow.allowed.add("one")

    assert client.write(ONE, cancelled=urgent).text == "one"
    assert slow.begun == ["one", "two", "one"]


def test_a_crash_is_explained_and_the_next_request_starts_afresh(client, llama):
    killed = []

    def kill():
        if client.pid and not killed:
            killed.append(psutil.Process(client.pid).kill())

    with pytest.raises(ModelError, match="stopped, but your text is safe"):
        client.write(llama.requests[0], cancelled=kill)
    assert any(map(client.write, llama.requests))


def test_an_idle_model_is_unloaded_and_its_answers_are_kept(client, llama, monkeypatch):
    monkeypatch.setattr(sentence_client, "IDLE_SECONDS", 0.05)
    seen = set()
    written = client.write(llama.requests[0], cancelled=lambda: seen.add(client.pid))
    wait_until(lambda: client.pid is None)
    assert [psutil.pid_exists(pid) for pid in seen if pid] == [False]
    assert client.write(llama.requests[0]) == written
    assert client.pid is None


def test_a_script_with_no_guard_is_run_once_and_its_death_ends_the_process(prepared, no_adapter, tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import multiprocessing, pathlib, sys\n"
        "from plainer.networks import sentence_client, sentence_prompt\n"
        "multiprocessing.current_process().daemon = True\n"
        "sentence_client.memory_problem = str\n"
        "client = sentence_client.SentenceClient(*map(pathlib.Path, sys.argv[1:]))\n"
        "client.write(sentence_prompt.Request('cat', 'a2'))\n"
        "print(client.pid, flush=True)\n"
        "input()\n",
        encoding="utf-8",
    )
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, script, prepared, no_adapter], stdin=pipe, stdout=pipe) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        assert child.environ()["ORT_DISABLE_TELEMETRY"] == "1"
        parent.kill()

    def has_ended():
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(has_ended)


def test_damaged_weights_are_never_used_and_can_be_installed_again(prepared, llama):
    with (prepared / "weights.bin").open("r+b") as file:
        file.write(b"\x01\x02")
    engine = Engine.load()
    with pytest.raises(ModelError, match="damaged"):
        engine._workbench.sentence_model.write(ONE)
    assert "damaged" in engine.sentence_model_use()[1]
    assert engine._workbench.sentence_model is None
    assert not Engine.model_status("sentences").installed
    Engine.install_model(llama.root, name="sentences")
    assert engine.sentence_model_use() == (True, "")


@pytest.mark.parametrize(
    ("total", "available", "reason"),
    [(2e9, 1.9e9, "4 GB of memory.*has 2.0 GB"), (8e9, 9e8, "900 MB is free")],
)
def test_too_little_memory_is_explained_until_there_is_enough(client, monkeypatch, total, available, reason):
    engine = Engine.load()
    with monkeypatch.context() as patch:
        patch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=total, available=available))
        patch.setattr("plainer.networks.memory.sys", SimpleNamespace(platform="linux"))
        with pytest.raises(ModelError, match=reason) as refusal:
            client.write(ONE)
        assert engine._workbench.sentence_model is None
        assert engine.sentence_model_use() == (False, str(refusal.value))
    assert engine.sentence_model_use() == (True, "")
    assert engine._workbench.sentence_model.pid is None


def test_an_engine_without_optional_models_has_no_sentence_model(prepared):
    assert Engine.load(language_model=False)._workbench.sentence_model is None
