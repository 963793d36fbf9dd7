"""The worker's side of a rewrite. A script that waits to be let go stands in for the sentence model."""

import threading
from queue import SimpleQueue

import pytest

from plainer import Article, HouseLists
from plainer.article.edits import Span
from plainer.article.readers import READERS
from plainer.gui.worker import sentence_jobs
from plainer.gui.worker.runner import Request, Runner, Urgency
from plainer.networks.written import WritingCancelled, Written

FIRST = "The renovation of the dilapidated bridge was commenced by the council."
SECOND = "The songs were sung by the men."
WORDINGS = ("The council started to fix the old bridge.", "The council began work on the old bridge.")
PATIENCE = 120


class SlowModel:
    damage = ""

    def __init__(self):
        self.begun, self.let_go, self.given_up = threading.Event(), threading.Event(), threading.Event()
        self.ahead = []

    def write(self, request, *, attempt=0, cancelled=lambda: False):
        self.begun.set()
        while not self.let_go.wait(0.01):
            if cancelled():
                self.given_up.set()
                raise WritingCancelled
        return Written(WORDINGS[attempt > 0], -0.1, -0.1)

    def prepare(self, requests, attempts=1):
        self.ahead = [request.sentence for request in requests]


class Line:
    """Both ends of the worker's pipe."""

    def __init__(self):
        self.requests, self.answers = SimpleQueue(), SimpleQueue()
        self.send, self.recv = self.answers.put, self.requests.get

    def ask_rewrites(self, attempt=0):
        text = f"{FIRST} {SECOND}"
        question = sentence_jobs.Question(Article(text), Span(0, len(FIRST)), READERS["a2"], HouseLists(), [])
        arguments = question, [Span(len(FIRST) + 1, len(text))], attempt
        self.requests.put(Request(1, 1, Urgency.NOW, sentence_jobs.rewrites, arguments))

    def hear(self):
        return self.answers.get(timeout=PATIENCE)


@pytest.fixture
def model(workbench, monkeypatch):
    monkeypatch.setitem(vars(workbench), "sentence_model", slow := SlowModel())
    yield slow
    slow.let_go.set()


@pytest.fixture
def line(engine, model):
    runner = Runner(line := Line())
    runner.engine = engine
    threading.Thread(target=runner.serve, daemon=True).start()
    return line


def wordings(answer):
    return [offer.new for offer in answer.value.best_first]


def test_rules_answer_first_and_no_other_job_waits_for_the_model(line, model):
    line.ask_rewrites()
    assert "The council commenced the renovation of the dilapidated bridge." in wordings(line.hear())
    assert line.hear().kind == "part"
    assert model.begun.wait(PATIENCE) and model.ahead == [FIRST, SECOND]
    line.requests.put(Request(2, 2, Urgency.AHEAD, lambda runner: runner.engine.measure(SECOND).length, ()))
    assert line.hear()[2:] == ("done", 7)
    model.let_go.set()
    last = line.hear()
    assert last.kind == "done" and WORDINGS[0] in wordings(last)


def test_a_sentence_that_was_left_stops_holding_the_model(line, model):
    line.ask_rewrites()
    assert model.begun.wait(PATIENCE)
    line.requests.put(Request(1, 2, Urgency.NOW, None, ()))
    assert model.given_up.wait(PATIENCE)


def test_trying_again_brings_another_wording(line, model):
    model.let_go.set()
    line.ask_rewrites(attempt=1)
    assert WORDINGS[1] in wordings(line.hear())
