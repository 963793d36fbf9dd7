"""LibreOffice makes a Word file, Plainer edits it, and LibreOffice accepts or rejects the changes."""

import subprocess
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import pytest
from lxml import etree

from plainer.article.alignment import revised_work
from plainer.article.decisions import Decision
from plainer.article.edits import Edit, Span
from plainer.article.formatting.emphasis import emphasise
from plainer.article.formatting.paragraphs import set_heading, toggle_list
from plainer.article.glossary import Definition
from plainer.article.source import markdown_source, plain_source
from plainer.errors import InputError
from plainer.formats.export import export
from plainer.formats.opening import open_document, open_work

pytestmark = pytest.mark.quality

EDITS = {
    "constructs": "builds",
    "apprehensive": "worried",
    "purchase numerous": "buy many",
    "ancient": "old",
    "slow, but": "slow.\nBut",
    "contend": "say",
    "This paragraph says nothing new.\n": "",
    "inexpensive.": "cheap.\nClay is <b>soft</b>.",
    "Expenditure": "Cost",
    "colossal": "huge",
    "ceased": "stopped",
}
ACCEPTED = [
    "Heading 1: The town builds a wall",
    "Standfirst: A café owner is worried. It weighs 12\u00a0kg.",
    "They {bold:buy} {italic:many} stones from {https://example.org/quarry:the old quarry}."
    "[note: It stopped work in 1990.] Work is slow.",
    "But it goes on.",
    "[annotation: Which ones?]Residents often say that it helps.",
    "list-item: Sand is cheap.",
    "list-item: Clay is <b>soft</b>.",
    "list-item: Rock lasts.",
    "[frame: ]",
    "table-cell: Material",
    "table-cell: Cost",
    "table-cell: Stone",
    "table-cell: High",
    "Heading 2: What comes next[custom-shape: Waves are huge.]",
    "Erosion goes on.",
    "Heading 2: Glossary",
    "{bold:erosion}: wearing away",
]
MACRO = """<script:module xmlns:script="http://openoffice.org/2000/script"
  script:name="Module1" script:language="StarBasic">
Function Pair(key, value)
  Dim made As New com.sun.star.beans.PropertyValue
  made.Name = key : made.Value = value : Pair = made
End Function
Sub Review(file)
  For Each verdict In Array("Open", "Accept", "Reject")
    document = StarDesktop.loadComponentFromURL(file, "_blank", 0, Array(Pair("Hidden", True)))
    If Not (verdict = "Open") Then
      createUnoService("com.sun.star.frame.DispatchHelper").executeDispatch( _
        document.CurrentController.Frame, ".uno:" + verdict + "AllTrackedChanges", "", 0, Array())
    End If
    document.storeToURL(file + verdict, Array(Pair("FilterName", "OpenDocument Text Flat XML")))
    document.close(True)
  Next
End Sub
</script:module>"""


def name_of(element):
    return etree.QName(element).localname


def attribute(element, name):
    return next((value for key, value in element.items() if key.endswith(f"}}{name}")), "")


class Shown:
    """What Writer holds: a line for each paragraph, with its style, emphasis, links and objects."""

    def __init__(self, path):
        self.root = etree.parse(path).getroot()
        self._styles = {attribute(each, "name"): each for each in self.root.find("{*}automatic-styles")}
        blocks = self.root.find("{*}body").iter("{*}p", "{*}h")
        inner = ("{*}note", "{*}annotation", "{*}custom-shape", "{*}tracked-changes")
        self.lines = [self._line(each) for each in blocks if next(each.iterancestors(*inner), None) is None]

    def changes_by(self, author):
        regions = self.root.iter("{*}changed-region")
        return [name_of(each[0]) for each in regions if each.findtext(".//{*}creator") == author]

    def comments(self):
        notes = self.root.iter("{*}annotation")
        return [" ".join("".join(line.itertext()) for line in note.iter("{*}p")) for note in notes]

    def _line(self, block):
        style = attribute(block, "style-name")
        style = attribute(self._styles[style], "parent-style-name") if style in self._styles else style
        role = style.replace("_20_", " ") if style.startswith(("Heading", "Standfirst")) else ""
        role = role or name_of(block.getparent()).removeprefix("text")
        return (f"{role}: " if role else "") + self._words(block)

    def _words(self, block):
        runs = groupby((run for run in self._runs(block, "") if run[1]), key=lambda run: run[0])
        joined = ((look, "".join(text for _, text in run)) for look, run in runs)
        return "".join(f"{{{look}:{text}}}" if look else text for look, text in joined).strip()

    def _runs(self, element, look):
        yield look, element.text
        for child in element:
            if name_of(child) in ("note", "annotation", "frame", "custom-shape"):
                yield "", f"[{name_of(child)}: {' '.join(map(self._words, child.iter('{*}p')))}]"
            elif name_of(child) == "s":
                yield look, " "
            else:
                yield from self._runs(child, look or attribute(child, "href") or self._emphasis(child))
            yield look, child.tail

    def _emphasis(self, span):
        for look in self._styles.get(attribute(span, "style-name"), ()):
            for value in (attribute(look, "font-weight"), attribute(look, "font-style")):
                if value in ("bold", "italic"):
                    return value
        return ""


class Writer:
    def __init__(self, folder):
        self.folder = folder
        self.made = self.convert("docx")
        (folder / "profile/user/basic/Standard/Module1.xba").write_text(MACRO, "utf-8")

    def convert(self, suffix):
        self._run("--convert-to", suffix, "--outdir", self.folder, Path(__file__).with_name("article.fodt"))
        return self.folder / f"article.{suffix}"

    def review(self, path):
        """The document as it opens, with every change accepted, and with every change rejected."""
        self._run(f'macro:///Standard.Module1.Review("{path.as_uri()}")')
        return [Shown(f"{path}{verdict}") for verdict in ("Open", "Accept", "Reject")]

    def _run(self, *arguments):
        profile = f"-env:UserInstallation={(self.folder / 'profile').as_uri()}"
        subprocess.run(["soffice", profile, "--headless", *arguments], check=True, timeout=170)


@pytest.fixture(scope="module")
def writer(tmp_path_factory):
    return Writer(tmp_path_factory.mktemp("writer"))


@pytest.fixture(scope="module")
def work(writer):
    work, _ = open_work(writer.made)
    text = work.text
    for old, new in EDITS.items():
        assert old in text
        text = text.replace(old, new)
    bought = Decision("replace", text.index("buy"), text.index(" many"), "purchase", "buy", ("It is rare.",))
    return replace(
        revised_work(work.source, text),
        decisions=(bought,),
        glossary=(Definition("erosion", "wearing away"),),
    )


def test_accepting_gives_the_new_article_and_rejecting_gives_the_original(writer, work, tmp_path):
    export(work, tmp_path / "tracked.docx")
    opened, accepted, rejected = writer.review(tmp_path / "tracked.docx")
    assert {"insertion", "deletion"} <= set(opened.changes_by("Plainer"))
    assert {"insertion", "deletion"} == set(opened.changes_by("Another editor"))
    assert accepted.lines == ACCEPTED
    assert rejected.lines == writer.review(writer.made)[2].lines
    assert "Coast News" in "".join(opened.root.find("{*}master-styles").itertext())


def test_a_clean_export_keeps_other_peoples_changes_and_adds_our_reasons(writer, work, tmp_path):
    export(work, tmp_path / "clean.docx", tracked=False, comments=True)
    opened, accepted, _ = writer.review(tmp_path / "clean.docx")
    assert not opened.changes_by("Plainer")
    assert {"insertion", "deletion"} == set(opened.changes_by("Another editor"))
    reason = "Changed “purchase” to “buy”. It is rare."
    assert opened.comments() == [reason, "Which ones?"]
    assert [line.replace(f"[annotation: {reason}]", "") for line in accepted.lines] == ACCEPTED


def test_a_pasted_article_opens_with_its_changes_tracked(writer, tmp_path):
    work = revised_work(
        plain_source("Sea wall\nThey purchase stones."), "Sea wall\nThey buy stones.\nIt is new."
    )
    export(work, tmp_path / "pasted.docx")
    _, accepted, rejected = writer.review(tmp_path / "pasted.docx")
    assert accepted.lines == ["Heading 1: Sea wall", "They buy stones.", "It is new."]
    assert rejected.lines == ["Heading 1: Sea wall", "They purchase stones."]


def test_a_cut_takes_its_note_along_and_rejecting_brings_both_back(writer, tmp_path):
    work, _ = open_work(writer.made)
    start = work.text.index("They purchase")
    cut = work.edited([Edit(start, work.text.index("\n", start) + 1, "")])
    assert not export(cut, tmp_path / "cut.docx").warning
    _, accepted, rejected = writer.review(tmp_path / "cut.docx")
    # Writer overlooks the deleted end of a paragraph that holds a note mark, and leaves an empty line.
    assert [*filter(None, accepted.lines)][2].endswith("Residents often contend that it helps.")
    assert "[note" not in "".join(accepted.lines)
    assert rejected.lines == writer.review(writer.made)[2].lines


def test_formatting_is_accepted_and_rejected(writer, tmp_path):
    work, _ = open_work(writer.made)
    slow, purchase, says, erosion = (
        Span(start := work.text.index(words), start + len(words))
        for words in ("slow", "purchase", "says nothing", "Erosion")
    )
    work = emphasise(emphasise(work, slow, "italic", on=True).work, purchase, "bold", on=False).work
    work = toggle_list(set_heading(work, says, 2).work, erosion, "numbers").work
    assert not export(work, tmp_path / "formatted.docx").warning
    opened, accepted, rejected = writer.review(tmp_path / "formatted.docx")
    # OpenDocument has no name for a tracked change to a paragraph's formatting.
    assert set(opened.changes_by("Plainer")) - {"UnknownChange"} == {"format-change"}
    assert all(words in "".join(accepted.lines) for words in ("They purchase {italic:", "{italic:slow}"))
    assert {"Heading 2: This paragraph says nothing new.", "list-item: Erosion goes on."} <= {*accepted.lines}
    assert rejected.lines == writer.review(writer.made)[2].lines


def test_a_markdown_article_opens_with_real_lists_tables_and_links(writer, tmp_path):
    text = "# Wall\n\nWe **purchase** [sand](https://example.org/).\n\n1. Mix\n\n| A | B |\n|-|-|\n| 1 | 2 |"
    new = text.replace("purchase", "buy").replace("Mix", "Mix\n2. Pour")
    export(revised_work(markdown_source(text), new), tmp_path / "new.docx")
    _, accepted, _ = writer.review(tmp_path / "new.docx")
    assert accepted.lines[:8] == [
        "Heading 1: Wall",
        "We {bold:buy} {https://example.org/:sand}.",
        *("list-item: Mix", "list-item: Pour"),
        *(f"table-cell: {cell}" for cell in "AB12"),
    ]


def test_the_old_format_is_named_even_under_the_wrong_name(writer):
    with pytest.raises(InputError, match=r"old \.doc"):
        open_document(writer.convert("doc").rename(writer.folder / "doc.docx"))


@pytest.mark.parametrize("suffix", ["odt", "rtf", "pdf"])
def test_writers_other_formats_open_even_under_the_wrong_name(writer, suffix):
    source = open_document(writer.convert(suffix).rename(writer.folder / f"{suffix}.docx"))
    assert "They purchase numerous stones" in source.text
