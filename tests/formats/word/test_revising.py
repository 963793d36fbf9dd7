"""Edits beside what Word hides, computes or keeps apart."""

import io
import re
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zipfile import ZipFile

import docx
import pytest

from plainer.article.article import Article
from plainer.article.decisions import Decision
from plainer.article.edits import Edit
from plainer.article.structure import Block, Inline
from plainer.formats.word.reading import word_source
from plainer.formats.word.writing import as_word

NOTES = "<Note 1>It shut.</Note><Note 2>It opened.</Note>"
BOUND = '<w:sdt><w:sdtPr><{}:dataBinding w:xpath="/title"/></w:sdtPr><w:sdtContent>{}</w:sdtContent></w:sdt>'
CAPITAL = """<p><r>Before.</r></p><p><w:pPr><w:framePr w:dropCap="drop"/></w:pPr><b>S</b></p>
  <p><r>ubstantial rain. It fell.</r></p>"""


def reread(seen):
    return word_source(seen.data, "b.docx").article


@pytest.mark.parametrize(
    "edit",
    [
        ("Notwithstanding the objections\n", "Even so, "),
        ("objections\nthe", "complaints, a"),
        ("\nthe council agreed.", " were met."),
        ("Notwithstanding the objections\nthe council", "So\nall\nof us"),
    ],
)
@pytest.mark.parametrize("line_break", ["<w:br/>", "</w:r><w:r><w:br/></w:r><w:r>", "<w:cr/>"])
def test_words_typed_over_a_line_break_are_kept(opened, exported, edit, line_break):
    work = opened(
        f"<p><w:r><t>Notwithstanding the objections</t>{line_break}<t>the council agreed.</t></w:r></p>", edit
    )
    assert reread(exported(work)).text == work.text


@pytest.mark.parametrize(
    "hidden",
    [
        "<p><w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr><hidden>Secret</hidden></p>",
        "<p Guidance><r>Secret</r></p>",
    ],
)
@pytest.mark.parametrize("typed", ["New words", "New\nwords"])
def test_typing_on_the_line_of_a_hidden_paragraph_gives_ordinary_text(opened, exported, hidden, typed):
    work = opened(f"<p><r>One</r></p>{hidden}<p><r>Two</r></p>", ("\n|\n", typed))
    seen = exported(work)
    assert reread(seen).text == f"One\n{typed}\nTwo"
    assert "Secret" in seen.xml()
    assert not any(("mark", ("vanish", None)) in look for _, look, _ in seen.items)


def test_deleting_the_line_of_a_hidden_paragraph_does_not_show_its_text(opened):
    work = opened("<p><r>One</r></p><p Guidance><r>Secret</r></p><p><r>Two</r></p>", ("\n\n", "\n"))
    clean = as_word(work, tracked=False, comments=False)
    assert (word_source(clean.data, "b.docx").text, clean.warning) == ("One\nTwo", "")


@pytest.mark.parametrize("typed", [" and more", "\nMore"])
def test_typing_where_a_paragraph_ends_inside_a_field_is_not_its_instruction(opened, exported, typed):
    body = "<p><r>Dear</r><begin IF 1 = 1></p><p><r>code</r></p><p><result><r>Sir</r><end></p>"
    assert opened(body).text == "Dear\nSir"
    assert str(exported(opened(body, ("Dear|", typed)))).startswith(f"Dear{typed}[begin]".replace("\n", "¶"))


@pytest.mark.parametrize("prefix", ["w", "w15"])
def test_only_an_edited_control_loses_its_binding(opened, exported, prefix):
    body = (
        BOUND.format(prefix, "<p><r>Annual review</r></p>")
        + f"<p>{BOUND.format(prefix, '<r>Ann Lee</r>')}</p>"
    )
    for edit, bound in ((("Annual", "Yearly"), "Ann Lee"), (("Lee", "Day"), "Annual review")):
        assert re.findall("dataBinding.*?<w:t [^>]*>([^<]*)", exported(opened(body, edit)).xml()) == [bound]


def test_typing_over_a_placeholder_gives_ordinary_text(opened, exported):
    body = """<p><w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>
      <w:sdtContent><Prompt>Click here</Prompt></w:sdtContent></w:sdt></p>"""
    seen = exported(opened(body, ("Click here", "Floods")))
    assert (str(seen), reread(seen).spans) == ("Floods¶", ())


@pytest.mark.parametrize(
    "field",
    [
        "<begin REF top><result><r>Table 2</r><end>",
        '<w:fldSimple w:instr="REF top"><r>Table 2</r></w:fldSimple>',
        "<begin IF ><begin PAGE><result><r>3</r><end><result><r>Table 2</r><end><begin XE wall><end>",
        "<w:sdt><w:sdtContent><r>Table 2</r></w:sdtContent></w:sdt>",
    ],
)
def test_a_cut_paragraph_takes_its_mark_and_fields_along(opened, exported, seen, field):
    body = f"<p><r>One.</r></p><p><r>See</r><note 1><r> </r>{field}<r>.</r></p><p><r>Two.</r><note 2></p>"
    work = opened(body, ("See1 Table 2.\n", ""), footnotes=NOTES)
    tracked = exported(work)
    assert str(tracked).startswith("One.¶Two.{rStyle:[footnoteReference2]}¶")
    assert ("delInstrText" in tracked.xml()) == ("sdt" not in field)
    assert reread(tracked).text == "One.\nTwo.1\nIt opened."
    clean = seen(as_word(work, tracked=False, comments=False).data)
    assert "It shut" not in clean.xml("footnotes")
    assert "sdt" not in clean.xml()


def test_an_edited_field_is_locked_but_a_link_is_not(opened, exported):
    body = """<p><begin REF a><result><r>Coastal erosion</r><end><r> and </r>
      <begin HYPERLINK "https://example.org"><result><r>its mitigation</r><end></p>"""
    assert exported(opened(body, ("erosion", "damage"), ("mitigation", "cure"))).xml().count("fldLock") == 1


@pytest.mark.parametrize(
    ("runs", "edit", "expected"),
    [
        ("<r>It commenced</r><sup>12</sup>", ("commenced", "began"), "It began{vertAlign:12}¶"),
        ("<r>In 1990</r><Mark>3</Mark>", ("1990", "May"), "In May{rStyle:3}¶"),
        ("<r>10</r><sup>6</sup><r> l</r>", ("6", "9"), "10{vertAlign:9} l¶"),
        ("<r>10</r><sup>6</sup>", ("6|", " litres"), "10{vertAlign:6} litres¶"),
        ("<r>10</r><sup>6</sup>", ("106", "106"), "106¶"),
        ("<r>CO</r><sub>2</sub><r> rose</r>", ("CO", "NO"), "NO{vertAlign:2} rose¶"),
    ],
)
def test_raised_figures_go_out_as_they_are_on_the_page(opened, exported, runs, edit, expected):
    assert str(exported(opened(f"<p>{runs}</p>", edit))) == expected


@pytest.mark.parametrize(
    "mu",
    [
        "<symbol>m</symbol>",
        '<w:r><w:rPr><w:rFonts w:ascii="Symbol"/></w:rPr><w:sym w:font="Symbol" w:char="F06D"/></w:r>',
    ],
)
def test_words_that_replace_a_symbol_are_not_drawn_in_its_font(opened, exported, mu):
    assert str(exported(opened(f"<p><r>50 </r>{mu}<r> g</r></p>", ("µ", "micro")))) == "50 micro g¶"


def test_part_of_a_word_with_ruby_can_be_changed(opened, exported):
    ruby = "<w:r><w:ruby><w:rt><r>x</r></w:rt><w:rubyBase><r>New Town</r></w:rubyBase></w:ruby></w:r>"
    assert str(exported(opened(f"<p><r>In </r>{ruby}</p>", ("New", "Old")))) == "In Old Town¶"


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (("Substantial", "Heavy"), "Before.¶{b:H}¶eavy rain. It fell.¶"),
        (("Substantial", "Some"), "Before.¶{b:S}¶ome rain. It fell.¶"),
        (("|Subs", "Look. "), "Before.¶{b:L}¶ook. Substantial rain. It fell.¶"),
        (("Substantial rain. ", ""), "Before.¶{b:I}¶t fell.¶"),
        (("|Subs", "New.\n"), "Before.¶New.¶{b:S}¶ubstantial rain. It fell.¶"),
        (("\n", " "), "Before. Substantial rain. It fell.¶"),
        (("\nSubstantial rain. It fell.", ""), "Before.¶"),
    ],
)
def test_a_drop_capital_follows_the_first_word(opened, exported, edit, expected):
    assert str(exported(opened(CAPITAL, edit))) == expected


def test_a_moved_sentence_takes_its_note_link_picture_and_bold_along(opened, exported):
    body = """<p><b>Rock</b><note 1><begin HYPERLINK "https://example.org"><result><r> lasts</r><end>
      <w:r><w:drawing/></w:r></p><p><r>Sand is soft and it washes away in the very first storm.</r></p>
      <p><r>Clay is softer still.</r></p>"""
    work = opened(body, ("shut", "closed"), footnotes=NOTES)
    moved = work.article.excerpt(0, work.text.index("\n"))
    work = work.edited([Edit(0, len(moved.text) + 1, "")])
    end = work.text.index("still.") + len("still.")
    work = replace(work, article=work.edited([Edit(end, end, "\n")]).article.pasted(end + 1, end + 1, moved))
    article = reread(exported(work))
    assert article.text == work.text
    assert [each.kind for each in article.spans] == ["bold", "note mark", "link", "picture"]


def test_pasted_raised_text_stays_raised(opened, exported):
    work = opened("<p><r>It holds litres.</r></p>")
    article = work.article.pasted(9, 9, Article("106 ", spans=(Inline(2, 3, "raised"),)))
    assert str(exported(replace(work, article=article))) == "It holds 10{vertAlign:6} litres.¶"


def test_pasted_headings_and_items_keep_their_parts(opened, exported):
    work = opened("<p><r>One.</r></p><p><r>Two.</r></p>", ("One.|", "\n"))
    blocks = (
        Block(2),
        Block(3),
        Block(depth=1, label="a)"),
        Block(depth=1, label="b)"),
        Block(depth=2, label="•"),
    )
    article = work.article.pasted(5, 5, Article("Kit\nTools\nSaw\nAxe\nSharp", blocks))
    assert reread(exported(replace(work, article=article))).blocks == (Block(), *blocks, Block())


def test_what_is_pasted_after_a_list_is_not_part_of_it(opened, exported):
    work = opened("<p Body><r>One.</r></p><p Item><r>Sand</r></p><p><r>End.</r></p>")
    at, blocks = (
        work.text.index("End"),
        (Block(), Block(depth=1, label="1."), Block(depth=1, label="•"), Block()),
    )
    article = work.article.pasted(at, at, Article("Plain\nFirst\nDot\n", blocks), exactly=True)
    seen = exported(replace(work, article=article))
    assert str(seen) == "Body: One.¶Item: Sand¶Body: Plain¶First¶Item: Dot¶End.¶"
    assert [block.label for block in reread(seen).blocks] == ["", "•", "", "1.", "•", ""]


def test_words_typed_in_a_note_whose_mark_is_cut_get_a_warning(opened):
    work = opened("<p><r>Rock</r><note 1></p>", ("1", ""), ("shut", "closed"), footnotes=NOTES)
    assert "You edited note 1 but cut its mark" in as_word(work, tracked=True, comments=False).warning


@pytest.mark.parametrize("tracked", [True, False])
def test_comments_on_a_box_or_note_are_at_its_shape_or_mark(opened, seen, tracked):
    box = "<w:r><w:drawing><w:txbxContent><p><r>We purchase</r></p></w:txbxContent></w:drawing></w:r>"
    work = opened(f"<p><r>A </r>{box}<r>b</r><note 1></p>", ("purchase", "buy"), footnotes=NOTES)
    places = [(work.text.index(word), word) for word in ("buy", "shut")]
    work = replace(work, decisions=tuple(Decision("keep", at, at + len(word), word) for at, word in places))
    shown = seen(as_word(work, tracked=tracked, comments=True).data)
    order = " ".join(re.findall(r"w:(comment\w+|drawing|footnoteReference)", shown.xml()))
    assert order == (
        "commentRangeStart drawing drawing commentRangeEnd commentReference "
        "commentRangeStart footnoteReference commentRangeEnd commentReference"
    )
    assert "comment" not in shown.xml("footnotes")


def test_the_editor_signs_their_own_changes_and_a_comment_is_made_once(opened, seen):
    work = opened(
        "<p><r>Purchase it now, then purchase it again.</r></p>", ("Purchase", "Buy"), ("again", "twice")
    )
    same = [Decision("keep", at, at + 2, "it") for at in (4, 26)]
    work = replace(work, decisions=(Decision("drafted", 0, 3, "Purchase", "Buy", author="Plainer"), *same))
    for file in (
        as_word(work, tracked=True, comments=True, author="Ann <Lee>"),
        as_word(replace(work, editor="Ann <Lee>"), tracked=True, comments=True),
    ):
        authors = re.findall('<w:ins [^>]*author="(.*?)"', seen(file.data).xml())
        assert authors == ["Plainer", "Ann &lt;Lee&gt;"]
        assert seen(file.data).xml("comments").count("Kept") == 1


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="The time zone cannot be set on Windows")
def test_revisions_carry_the_local_time(opened, exported, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "AAA-9")
        time.tzset()
        xml = exported(opened("<p><r>Old</r></p>", ("Old", "New"))).xml()
    time.tzset()
    ahead = datetime.fromisoformat(re.search('w:date="(.*?)"', xml)[1]) - datetime.now(UTC)
    assert round(ahead / timedelta(hours=1)) == 9


def test_revision_ids_differ_from_those_in_headers_and_footers(opened, exported):
    parts = {"header": '<p><w:ins w:id="1"/><w:del w:id="3"/></p>', "footer": "<w:bookmarkStart w:id='2'/>"}
    seen = exported(opened("<p><r>Old</r></p>", ("Old", "New"), **parts))
    assert sorted(re.findall(r'w:id="(\d+)"', seen.xml())) == ["4", "5"]


@pytest.mark.parametrize(
    "kind",
    [
        "ms-word.document.macroEnabled",
        "ms-word.template.macroEnabledTemplate",
        "openxmlformats-officedocument.wordprocessingml.template",
    ],
)
def test_templates_and_files_with_macros_go_out_as_plain_documents(opened, seen, kind):
    document, plain, disguised = docx.Document(), io.BytesIO(), io.BytesIO()
    document.add_paragraph("We purchase it.")
    document.save(plain)
    relation = (
        '<Relationship Id="m" Type="http://schemas.microsoft.com/office/2006/relationships/{}" Target="{}"/>'
    )
    parts = {name: data.decode("latin-1") for name, data in seen(plain.getvalue()).parts.items()}
    types, relations = "[Content_Types].xml", "word/_rels/document.xml.rels"
    empty = re.sub("<Relationship .*?/>", "", parts[relations])
    parts[types] = parts[types].replace(
        "openxmlformats-officedocument.wordprocessingml.document.main", f"{kind}.main"
    )
    parts[types] = parts[types].replace(
        "</", '<Default Extension="bin" ContentType="application/vnd.ms-office.vbaProject"/></'
    )
    parts[relations] = parts[relations].replace("</", relation.format("vbaProject", "vbaProject.bin") + "</")
    parts["word/_rels/vbaProject.bin.rels"] = empty.replace(
        "</", relation.format("wordVbaData", "vbaData.xml") + "</"
    )
    with ZipFile(disguised, "w") as archive:
        for name, content in {**parts, "word/vbaProject.bin": "", "word/vbaData.xml": "<a/>"}.items():
            archive.writestr(name, content.encode("latin-1"))
    data = as_word(opened(disguised.getvalue(), ("purchase", "buy")), tracked=False, comments=False).data
    assert docx.Document(io.BytesIO(data)).paragraphs[0].text == "We buy it."
    assert not any(b"vba" in name.encode() + content for name, content in seen(data).parts.items())
