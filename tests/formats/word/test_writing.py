import io
import re
from dataclasses import replace

import docx
import pytest

from plainer.article.alignment import revised_work
from plainer.article.decisions import Decision
from plainer.article.glossary import Definition
from plainer.article.source import plain_source
from plainer.article.work import start_work
from plainer.formats.word.reading import word_source
from plainer.formats.word.writing import as_word

LINK = '<w:hyperlink w:anchor="a"><r>{}</r></w:hyperlink>'
TABLE = "<w:tbl><w:tr><w:tc><p><r>One</r></p></w:tc><w:tc><p><r>Two</r></p></w:tc></w:tr></w:tbl>"


@pytest.fixture
def revised(docx_of, seen):
    """How a document looks once it has the new text. Also checks the clean export, and rejecting."""

    def revise(body, text, **more):
        data = docx_of(body)
        work = replace(revised_work(word_source(data, "a.docx"), text), **more)
        tracked, clean = (as_word(work, tracked=choice, comments=False).data for choice in (True, False))
        assert seen(tracked, accept=False).items == seen(data).items
        assert seen(clean).items == seen(tracked).items
        return str(seen(tracked))

    return revise


def test_a_substitute_keeps_the_look_of_a_word_split_over_runs(revised):
    body = f"<p><r>We </r><b>pur</b><b>chase</b><r> </r><i>fresh</i><r> </r>{LINK.format('fish')}</p>"
    assert revised(body, "We buy fresh fish") == "We {b:buy} {i:fresh} {hyperlink:fish}¶"


def test_neighbouring_substitutes_each_keep_their_own_look(revised):
    body = f"<p><b>Purchase</b><r> </r><i>numerous</i><r> </r>{LINK.format('items')}</p>"
    assert revised(body, "Buy many good things") == "{b:Buy} {i:many} {hyperlink:good things}¶"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Read the new guide", "Read {hyperlink:the new guide}¶"),
        ("Read all of the guide", "Read all of {hyperlink:the guide}¶"),
        ("Read the guide today", "Read {hyperlink:the guide} today¶"),
        ("Read the\nguide", "Read {hyperlink:the}¶{hyperlink:guide}¶"),
        ("Read", "Read¶"),
    ],
)
def test_typing_joins_a_link_only_inside_it(revised, text, expected):
    assert revised(f"<p><r>Read </r>{LINK.format('the guide')}</p>", text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The wall\nIt is new.\nThe sea rose. It fell.\nThe end",
         "H1: The wall¶It is new.¶The sea rose. It fell.¶H2: The end¶"),
        ("The wall\nThe sea rose. It fell.\nMore.\nThe end",
         "H1: The wall¶The sea rose. It fell.¶More.¶H2: The end¶"),
        ("The wall\nThe sea rose. It fell.\nThe end\nMore.",
         "H1: The wall¶The sea rose. It fell.¶H2: The end¶More.¶"),
        ("The wall\nThe sea rose.\nIt fell.\nThe end", "H1: The wall¶The sea rose.¶It fell.¶H2: The end¶"),
        ("The wall\nThe sea rose. It fell. The end", "H1: The wall¶The sea rose. It fell. The end¶"),
        ("The sea rose. It fell.\nThe end", "The sea rose. It fell.¶H2: The end¶"),
        ("The sea grew. It fell.\nThe end", "The sea grew. It fell.¶H2: The end¶"),
        ("The wall\nThe end", "H1: The wall¶H2: The end¶"),
        ("The wall\nThe sea rose. It fell.", "H1: The wall¶The sea rose. It fell.¶"),
        ("The dyke\nThe end", "H1: The dyke¶H2: The end¶"),
    ],
)  # fmt: skip
def test_new_split_merged_and_cut_paragraphs_have_the_right_styles(revised, text, expected):
    body = "<p H1><r>The wall</r></p><p><r>The sea rose. It fell.</r></p><p H2><r>The end</r></p>"
    assert revised(body, text) == expected


def test_a_new_line_in_a_list_is_an_item(revised):
    assert (
        revised("<p Item><r>Sand</r></p><p><r>So.</r></p>", "Sand\nRock\nSo.") == "Item: Sand¶Item: Rock¶So.¶"
    )


def test_a_new_paragraph_goes_before_both_halves_that_another_editor_joined(docx_of):
    joined = '<p><w:pPr><w:rPr><w:del w:id="1"/></w:rPr></w:pPr><r>Two </r></p><p><r>halves.</r></p>'
    work = revised_work(
        word_source(docx_of(f"<p><r>One.</r></p>{joined}"), "a.docx"), "One.\nNew.\nTwo halves."
    )
    assert word_source(as_word(work, tracked=True, comments=False).data, "b.docx").text == work.text


def test_a_text_box_is_read_once_after_the_body_and_edited_in_place(docx_of, seen):
    box = "<w:drawing><w:txbxContent><p><b>Purchase</b><r> fish</r></p></w:txbxContent></w:drawing>"
    shape = (
        '<w:r><m:AlternateContent xmlns:m="http://schemas.openxmlformats.org/markup-compatibility/2006">'
        f"<m:Choice>{box}</m:Choice><m:Fallback>{box}</m:Fallback></m:AlternateContent></w:r>"
    )
    source = word_source(docx_of(f"<p><r>One.</r>{shape}</p><p><r>Two.</r></p>"), "a.docx")
    assert source.text == "One.\nTwo.\nPurchase fish"
    clean = as_word(revised_work(source, "One.\nTwo.\nBuy fish\nNow"), tracked=False, comments=False).data
    assert [each.place for each in word_source(clean, "b.docx").article.blocks] == [
        "body",
        "body",
        "box",
        "box",
    ]
    assert word_source(clean, "b.docx").text == "One.\nTwo.\nBuy fish\nNow"
    assert b"Purchase" not in seen(clean).parts["word/document.xml"]


def test_a_note_reference_stays_behind_its_word(opened, exported):
    body = '<p><w:r><t>It commenced</t><w:footnoteReference w:id="2"/><t> late.</t></w:r></p>'
    assert str(exported(opened(body, ("commenced", "began")))) == "It began[footnoteReference2] late.¶"
    assert str(exported(opened(body, ("| late", " too")))) == "It commenced[footnoteReference2] too late.¶"


def test_a_floating_shape_keeps_its_paragraph_when_the_words_are_cut(revised):
    body = """<p><r>One.</r></p><p><r>Two.</r><w:r><w:drawing><wp:anchor/></w:drawing></w:r></p>
      <p><r>Three.</r></p>"""
    assert revised(body, "One.\nThree.") == "One.¶[drawing]¶Three.¶"


def test_a_new_paragraph_lands_in_the_cell_it_was_typed_in(docx_of, seen):
    source = word_source(docx_of(f"{TABLE}<p><r>After</r></p>"), "a.docx")

    def cells(breaks):
        work = revised_work(source, "One\nNew\nTwo\nAfter", breaks)
        text = "".join(item[0] for item in seen(as_word(work, tracked=True, comments=False).data).items)
        return re.findall("<tc>(.*?)</tc>", text)

    assert cells((7, 11)) == ["One¶New¶", "Two¶"]
    assert cells((3, 11)) == ["One¶", "New¶Two¶"]


def test_merging_across_cells_loses_no_words(revised):
    assert revised(f"{TABLE}<p><r>After</r></p>", "One and Two then After") == "One and ¶Two then ¶After¶"


def test_cutting_the_paragraph_before_a_table_leaves_the_cells_alone(revised):
    assert (
        revised(f"<p><r>Stay</r></p><p><r>Go</r></p>{TABLE}<p></p>", "Stay\nOne\nTwo\n") == "Stay¶One¶Two¶¶"
    )


def test_the_glossary_follows_the_body_and_can_be_rejected(revised):
    glossary = (Definition("erosion", "wearing <b>away</b>"),)
    assert revised("<p Item><r>Erosion</r></p>", "Erosion", glossary=glossary) == (
        "Item: Erosion¶H2: Glossary¶{b:erosion}: wearing <b>away</b>¶"
    )


def test_untouched_parts_go_out_byte_for_byte(busy_docx, seen):
    work = start_work(word_source(busy_docx, "a.docx"))
    exported = seen(as_word(work, tracked=True, comments=False).data)
    assert exported.items == seen(busy_docx).items
    assert exported.parts["[Content_Types].xml"] == seen(busy_docx).parts["[Content_Types].xml"]
    assert b"Plainer" not in exported.parts["word/document.xml"]


def test_a_clean_export_leaves_an_earlier_round_of_changes_tracked(docx_of, seen):
    first = revised_work(
        word_source(docx_of("<p><r>We purchase numerous eggs.</r></p>"), "a"), "We buy numerous eggs."
    )
    second = revised_work(
        word_source(as_word(first, tracked=True, comments=False).data, "b"), "We buy many eggs."
    )
    exported = as_word(second, tracked=False, comments=False).data
    assert str(seen(exported, accept=False)) == "We purchase many eggs.¶"


@pytest.mark.parametrize("tracked", [True, False])
def test_reasons_become_comments_on_their_words(tracked):
    source = plain_source("They purchase food, sadly, in the habitat.")
    text = "They buy food in the habitat."
    made = (
        Decision("replace", 5, 8, "purchase", "buy", ("A <rare> word.",)),
        Decision("cut", 13, 13, ", sadly,"),
        Decision("keep", 21, 28, "habitat"),
    )
    document = docx.Document(
        io.BytesIO(
            as_word(replace(revised_work(source, text), decisions=made), tracked=tracked, comments=True).data
        )
    )
    assert [comment.text for comment in document.comments] == [
        "Changed “purchase” to “buy”.\nA <rare> word.",
        "Cut “, sadly,”.",
        "Kept “habitat”.",
    ]
    ranges = re.findall("(?s)commentRangeStart(.*?)commentRangeEnd", document.element.xml)
    words = ["".join(re.findall(">([^<>\n]+)</w:(?:t|delText)>", each)) for each in ranges]
    assert words == (["purchasebuy", ", sadly,", "habitat"] if tracked else ["buy", words[1], "habitat"])


def test_a_pasted_article_becomes_a_document_with_its_title():
    text = "Sea wall\nIt weighs 12\u00a0kg. 🐝 <img src=x> &amp;\tsub\u00adstantial"
    work = revised_work(plain_source(text), text.replace("weighs", "is"))
    data = as_word(work, tracked=False, comments=False).data
    assert [each.style.name for each in docx.Document(io.BytesIO(data)).paragraphs] == ["Heading 1", "Normal"]
    assert word_source(data, "a.docx").text == work.text
