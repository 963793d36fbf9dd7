import re

import pytest

from plainer import Engine
from plainer.networks.download import model_status


@pytest.fixture(scope="session")
def masked_engine(scratch_home):
    assert model_status().installed, "Run `plainer model download` first."
    return Engine.load()


@pytest.fixture(params=["engine", pytest.param("masked_engine", marks=pytest.mark.quality)])
def either(request):
    """The bundled models, and in quality runs the masked model."""
    return request.getfixturevalue(request.param)


def unbracket(marked):
    found = re.search(r"\[(.*?)\]", marked)
    return marked.replace(found[0], found[1], 1), found.start(), found.end() - 2


@pytest.fixture
def suggest(either):
    """The suggestions for the span in square brackets."""
    return lambda marked, reader="grade-4": either.suggest(*unbracket(marked), reader)


@pytest.fixture
def texts(suggest):
    """At every rank, weak ones too."""
    return lambda marked: [suggestion.text for suggestion in suggest(marked)]


@pytest.fixture
def rewritten(either, texts):
    """The sentence with each suggestion put in."""

    def rewrite(marked):
        text, start, end = unbracket(marked)
        return [either.replace(text, start, end, each).apply(text) for each in texts(marked)]

    return rewrite
