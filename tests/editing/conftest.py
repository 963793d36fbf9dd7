import pytest


@pytest.fixture(scope="module")
def slot_in(parser):
    """The slot that {braces} mark."""

    def find(marked):
        return parser.slot(marked.replace("{", "").replace("}", ""), marked.index("{"), marked.index("}") - 1)

    return find
