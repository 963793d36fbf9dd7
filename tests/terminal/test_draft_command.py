import re
import zipfile
from dataclasses import replace
from types import SimpleNamespace

import pytest

from plainer import Engine
from plainer.advice.draft import DraftChange
from plainer.article.decisions import Decision
from plainer.article.edits import Edit, Span
from plainer.article.glossary import Definition
from plainer.article.source import plain_source
from plainer.article.work import start_work
from plainer.cli import main
from plainer.formats.export import export
from plainer.formats.opening import open_work

TEXT = "They purchase sand. We purchase a habitat."


@pytest.fixture(autouse=True)
def drafts_buy(monkeypatch, workbench):
    """Every "purchase" that is not skipped becomes "buy", whatever the weights."""

    def changes(text, reader, skip, house, progress, chosen, seconds):
        spans = [Span(*found.span()) for found in re.finditer("purchase", text)]
        return [DraftChange(Edit(*span, "buy"), span, "buy", (), 1.0) for span in spans if span not in skip]

    monkeypatch.setattr(type(workbench), "drafter", SimpleNamespace(draft=changes))
    monkeypatch.setattr(Engine, "load", lambda: Engine(workbench))


def test_a_word_file_that_fails_its_check_gets_a_warning(tmp_path, monkeypatch, capsys):
    (tmp_path / "a.txt").write_text(TEXT, encoding="utf-8")
    monkeypatch.setattr("plainer.formats.word.new_words.NewWords.runs", lambda *_: [])
    assert main(["draft", str(tmp_path / "a.txt"), "-o", str(tmp_path / "b.docx")]) == 0
    assert "may differ from the text in Plainer, at “They buy sand." in capsys.readouterr().err


def test_a_draft_of_saved_work_keeps_its_decisions_glossary_and_word_file(tmp_path):
    export(start_work(plain_source(TEXT)), tmp_path / "a.docx")
    work = replace(
        open_work(tmp_path / "a.docx")[0].edited([Edit(14, 18, "rock")]),
        decisions=(Decision("keep", 23, 31, "purchase"),),
        glossary=(Definition("habitat", "a home"),),
    )
    export(work, tmp_path / "a.plainer")
    assert main(["draft", str(tmp_path / "a.plainer"), "-o", str(tmp_path / "b.plainer")]) == 0
    drafted, _ = open_work(tmp_path / "b.plainer")
    assert drafted.text == "They buy rock. We purchase a habitat."
    assert (drafted.source, drafted.glossary) == (work.source, work.glossary)
    assert {each.kind: drafted.text[each.start : each.end] for each in drafted.decisions} == {
        "keep": "purchase",
        "drafted": "buy",
    }


def test_a_draft_into_a_report_has_the_figures_and_the_chart(tmp_path, capsys):
    (tmp_path / "a.txt").write_text(TEXT)
    assert main(["draft", str(tmp_path / "a.txt"), "-o", str(tmp_path / "b.html"), "--reader", "a2"]) == 0
    report = (tmp_path / "b.html").read_text(encoding="utf-8")
    after, before = re.findall(r"[\d.]+%", capsys.readouterr().out)
    assert f"Words known</th><td>{before}</td><td>{after}</td>" in report
    assert "Words by level" in report


def test_rewrites_and_cuts_go_to_word_as_tracked_words(tmp_path, capsys):
    first = "The people of the town met in the old hall on a wet Friday night"
    (tmp_path / "a.txt").write_text(f"{first}, but they could not agree on the road. Dogs ran on the grass.")
    arguments = ["draft", str(tmp_path / "a.txt"), "-o", str(tmp_path / "b.docx"), "--rewrite"]
    assert main([*arguments, "--length", "5"]) == 0
    assert open_work(tmp_path / "b.docx")[0].text == f"{first}. But they could not agree on the road."
    with zipfile.ZipFile(tmp_path / "b.docx") as file:
        deleted = "".join(re.findall(r"<w:delText[^>]*>([^<]*)", file.read("word/document.xml").decode()))
    assert deleted == ", but Dogs ran on the grass."
    assert "No more could safely be cut" in capsys.readouterr().err
    assert main([*arguments, "--length", "0"]) == 2
