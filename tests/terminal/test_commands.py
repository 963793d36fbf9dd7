import io
import json
import zipfile

import pytest

from plainer import Engine
from plainer.cli import main

TEXT = "A new bridge\n\nWork will commence at the café. They purchased numerous tools.\n"


@pytest.fixture(autouse=True)
def loaded_once(monkeypatch, engine):
    monkeypatch.setattr(Engine, "load", lambda method="plainer": engine)


@pytest.fixture
def article(tmp_path):
    path = tmp_path / "article.txt"
    path.write_text(TEXT, encoding="utf-8")
    return path


def test_check_shows_each_mark_with_its_place_and_substitutes(article, capsys):
    assert main(["check", str(article)]) == 0
    lines = capsys.readouterr().out.splitlines()
    at = next(number for number, line in enumerate(lines) if "commence" in line)
    assert lines[at].split()[:3] == ["3:11", "commence", "[change;"]
    assert "start" in lines[at + 1]


def test_json_has_a_line_for_each_good_file_and_a_bad_one_sets_the_status(article, capsys):
    assert main(["check", str(article), "absent.txt", str(article), "--json", "--reader", "a2"]) == 2
    output = capsys.readouterr()
    first, second = map(json.loads, output.out.splitlines())
    assert first == second
    assert first["path"] == str(article)
    mark = next(mark for mark in first["marks"] if mark["text"] == "commence")
    assert TEXT[mark["start"] : mark["end"]] == "commence"
    assert {"is_metaphor", "is_complex", "change", "label", "quoted", "key_term", "reasons"} < set(mark)
    assert set(mark["suggestions"][0]) == {"text", "fit"}
    assert "[3/3]" in output.err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_standard_input_gives_the_same_marks_as_a_file(article, encoding, capsys, monkeypatch):
    monkeypatch.setattr(
        "sys.stdin", io.TextIOWrapper(io.BytesIO(TEXT.replace("\n", "\r\n").encode(encoding)))
    )
    assert main(["check", "--json", str(article), "-"]) == 0
    from_file, piped = map(json.loads, capsys.readouterr().out.splitlines())
    assert piped["marks"] == from_file["marks"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no text"),
        (b"1 2 3", "no English words"),
        (b"Nous voulons toujours mieux vivre ensemble dans les villes.", "English"),
        (bytes(range(256)) * 4, "text"),
        (b"a " * 500_001, "1,000,000"),
    ],
    ids=["empty", "numbers", "French", "binary", "too long"],
)
def test_bad_input_gets_one_line_that_names_the_file(article, content, cause, capsys):
    article.write_bytes(content)
    assert main(["check", str(article)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert article.name in line
    assert cause in line


def test_a_draft_into_word_is_tracked(article, tmp_path):
    assert main(["draft", str(article), "-o", str(tmp_path / "draft.docx")]) == 0
    body = zipfile.ZipFile(tmp_path / "draft.docx").read("word/document.xml").decode()
    assert "<w:ins " in body
    assert "<w:del " in body


def test_a_draft_never_overwrites_the_article(article):
    assert main(["draft", str(article), "-o", str(article)]) == 2
    assert article.read_text(encoding="utf-8") == TEXT


def test_model_status_says_that_it_is_not_installed(capsys):
    assert main(["model", "status"]) == 0
    assert "not installed" in capsys.readouterr().out
