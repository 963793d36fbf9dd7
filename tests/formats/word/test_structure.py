"""What a Word file looks like on the page."""

import pytest

from plainer.article.structure import Block, Cell
from plainer.formats.word.numbering import written

TOC = "<p><r>Contents</r></p><p><begin TOC \\o><result><r>Rain 1</r></p><p><r>Wind 2</r></p>"
CAPITAL = '<p><w:pPr><w:framePr w:dropCap="{}"/></w:pPr><r>{}</r></p>'


def spans(work):
    return [(each.kind, work.text[each.start : each.end], each.target) for each in work.article.spans]


def symbol(font, code):
    return f'<w:r><w:sym w:font="{font}" w:char="{code}"/></w:r>'


def level(number, form, text, more=""):
    start = "" if "w:start" in more else '<w:start w:val="1"/>'
    return (
        f'<w:lvl w:ilvl="{number}">{start}<w:numFmt w:val="{form}"/><w:lvlText w:val="{text}"/>{more}</w:lvl>'
    )


def lists(*levels, overrides=""):
    """List 1, and list 2, which has the same definition."""
    definition = '<w:abstractNumId w:val="7"/>'
    return (
        f'<w:abstractNum w:abstractNumId="7">{"".join(levels)}</w:abstractNum>'
        f'<w:num w:numId="1">{definition}</w:num><w:num w:numId="2">{definition}{overrides}</w:num>'
    )


def items(*levels, key=1):
    numbering = '<w:numPr><w:ilvl w:val="{}"/><w:numId w:val="{}"/></w:numPr>'
    return "".join(f"<p><w:pPr>{numbering.format(each, key)}</w:pPr><r>Item</r></p>" for each in levels)


def labels(work):
    return " ".join(">" * (block.depth - 1) + block.label for block in work.article.blocks)


@pytest.mark.parametrize(
    ("runs", "text"),
    [
        (f"<r>Take 50 </r>{symbol('Symbol', 'F06D')}<r>g</r>", "Take 50 µg"),
        (f"{symbol('Symbol', 'F02D')}<r>18</r>{symbol('Symbol', '00B0')}<r>C</r>", "−18°C"),
        ("".join(symbol("Symbol", code) for code in ("F0B3", "F0A3", "F0B1", "F057", "F0F2")), "≥≤±Ω∫"),
        ("".join(symbol("Wingdings", code) for code in ("F0FC", "F0FB", "F0E0")), "✓✗→"),
        ("".join(symbol("Wingdings", code) for code in ("F04A", "F0A8", "F028", "F06C", "F0FE")), "☺☐☎●☑"),
        (symbol("Wingdings 2", "F052") + symbol("Arial", "00BD") + symbol("Odd", "F041"), "☑½\ufffd"),
        (symbol("Symbol", "zz") + symbol("Arial", "D800") + symbol("Arial", "000A"), "\ufffd" * 3),
        ("<r>5 </r><symbol>m</symbol><r>m of </r><symbol>\uf062</symbol><r>-rays</r>", "5 µm of β-rays"),
        ('<w:r><w:rPr><w:rFonts w:cs="Symbol"/></w:rPr><t>mg</t></w:r>', "mg"),
        ('<w:r><w16se:symEx w16se:font="Segoe UI Emoji" w16se:char="1F41D"/></w:r>', "🐝"),
        (
            '<w:r><mc:AlternateContent><mc:Choice><w16se:symEx w16se:char="1F600"/></mc:Choice>'
            "<mc:Fallback><t>😀</t></mc:Fallback></mc:AlternateContent></w:r>",
            "😀",
        ),
        ("<w:r><w:ruby><w:rt><r>えき</r></w:rt><w:rubyBase><r>駅</r></w:rubyBase></w:ruby></w:r>", "駅"),
        ('<w:r><t>one</t><w:br w:type="page"/><t>two</t><w:ptab/><t>three</t></w:r>', "one\ntwo\tthree"),
    ],
)  # fmt: skip
def test_symbols_are_read_as_they_are_drawn(opened, runs, text):
    assert opened(f"<p>{runs}</p>").text == text


def test_raised_and_lowered_figures_are_set_apart(opened):
    lifted = '<w:r><w:rPr><w:position w:val="7"/></w:rPr><t>2</t></w:r>'
    body = f"""<p><r>10</r><sup>6</sup><r> in 1990</r><Mark>12</Mark>
      <r> 1</r><sup>1</sup><r>/</r><sub>2</sub><r> m</r>{lifted}</p>"""
    assert [each[:2] for each in spans(opened(body))] == [
        ("raised", "6"),
        ("raised", "12"),
        ("raised", "1"),
        ("lowered", "2"),
        ("raised", "2"),
    ]


def test_emphasis_and_links_are_spans(opened):
    unbolded = '<w:r><w:rPr><w:rStyle w:val="Strong"/><w:b w:val="0"/></w:rPr><t> and </t></w:r>'
    body = f"""<p><b>Ne</b><Strong>ver</Strong>{unbolded}<i>always</i>
      <w:hyperlink r:id="styles" w:anchor="top"><r> here</r></w:hyperlink>
      <begin HYPERLINK "https://example.org/a" \\l "b" \\o "Tip"><result><r> there</r><end></p>"""
    assert spans(opened(body)) == [
        ("bold", "Never", ""),
        ("italic", "always", ""),
        ("link", " here", "styles.xml#top"),
        ("link", " there", "https://example.org/a#b"),
    ]


def test_notes_are_numbered_and_shown_in_the_order_of_their_marks(opened):
    own = '<w:r><w:footnoteReference w:customMarkFollows="1" w:id="4"/><t>†</t></w:r>'
    work = opened(
        f'<p><r>A</r><note 9><r> b</r>{own}<r> c</r><note 3><w:r><w:endnoteReference w:id="3"/></w:r></p>',
        footnotes="<Note 3>Second.</Note><Note 4>Own.</Note><Note 5>Unmarked.</Note><Note 9>First.</Note>",
        endnotes='<w:endnote w:id="3"><p><r>Last.</r></p><p><r>More.</r></p></w:endnote>',
    )
    assert work.text == "A1 b† c2i\nFirst.\nOwn.\nSecond.\nLast.\nMore."
    assert [each[:2] for each in spans(work)] == [("note mark", mark) for mark in "1†2i"]
    assert [block.label for block in work.article.blocks] == ["", "1", "†", "2", "i", ""]
    assert {block.place for block in work.article.blocks[1:]} == {"note"}


def test_a_new_paragraph_in_a_note_takes_no_number(opened):
    work = opened(
        "<p><r>A</r><note 1><note 2></p>",
        ("One.|", "\n"),
        ("O|ne", "\n"),
        footnotes="<Note 1>One.</Note><Note 2>Two.</Note>",
    )
    assert [block.label for block in work.article.blocks] == ["", "1", "", "", "2"]


def test_a_picture_has_its_description_and_a_floating_line_is_not_shown(opened):
    picture = '<w:r><w:drawing><wp:inline><wp:docPr descr="A map"/></wp:inline></w:drawing></w:r>'
    work = opened(f"<p>{picture}{picture}<w:r><w:drawing><wp:anchor/></w:drawing></w:r></p>")
    assert (work.text, spans(work)) == ("\ufffc\ufffc", [("picture", "\ufffc", "A map")] * 2)


def test_placeholder_text_is_not_prose(opened):
    control = "<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{}</w:sdtContent></w:sdt>"
    body = control.format("<p><r>[Title]</r></p>") + f"<p><r>By </r>{control.format('<r>Click here</r>')}</p>"
    assert spans(opened(body)) == [("markup", "[Title]", ""), ("markup", "Click here", "")]


def test_quotations_cells_and_line_breaks_are_blocks(opened):
    wide = '<w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr><p><r>A</r></p></w:tc>'
    cell = "<w:tc><p><r>B</r></p></w:tc>"
    table = f"<w:tbl><w:tr>{wide}{cell}</w:tr><w:tr>{cell}</w:tr></w:tbl>"
    blocks = opened(f"<p Quote><w:r><t>Said</t><w:br/><t>so</t></w:r></p>{table}{table}").article.blocks
    assert blocks[:2] == (Block(quoted=True), Block(quoted=True, continues=True, fixed=True))
    assert [block.cell for block in blocks[2:6]] == [
        Cell(0, 0, 0),
        Cell(0, 0, 2),
        Cell(0, 1, 0),
        Cell(1, 0, 0),
    ]


@pytest.mark.parametrize(("kind", "capital"), [("drop", "S"), ("margin", "“S")])
def test_a_drop_capital_is_part_of_its_word(opened, kind, capital):
    assert opened(CAPITAL.format(kind, capital) + "<p><r>ubstantial</r></p>").text == f"{capital}ubstantial"


@pytest.mark.parametrize("rest", ["<p><end></p><p><r>Rain</r></p>", "<p><end><r>Rain</r></p>"])
def test_a_table_of_contents_is_kept_but_not_shown(opened, exported, rest):
    assert opened(TOC + rest).text == "Contents\nRain"
    seen = exported(opened(TOC + rest, ("|Rain", "New\n")))
    assert "Rain 1¶Wind 2¶[end]" in str(seen)
    assert str(seen).endswith("New¶Rain¶")


def test_a_field_that_never_ends_hides_nothing(opened):
    assert opened(TOC).text == "Contents\nRain 1\nWind 2"


def test_lists_have_their_own_labels_and_depths(opened):
    numbering = lists(
        level(0, "decimal", "%1."), level(1, "lowerLetter", "(%2)"), level(2, "upperRoman", "%1.%3")
    )
    body = items(0, 1, 1, 2, 0, 1) + "<p Item><r>By style</r></p>" + items(0, key=2) + items(0, key=0)
    assert labels(opened(body, numbering=numbering)) == "1. >(a) >(b) >>1.I 2. >(a) 3. 4. "


def test_lists_restart_and_are_overridden(opened):
    overrides = (
        '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>'
        f'<w:lvlOverride w:ilvl="1">{level(1, "decimalZero", "%1.%2", "<w:isLgl/>")}</w:lvlOverride>'
    )
    never_restarts = level(1, "lowerRoman", "%2)", '<w:lvlRestart w:val="0"/>')
    numbering = lists(
        level(0, "upperLetter", "%1", '<w:start w:val="3"/>'), never_restarts, overrides=overrides
    )
    assert labels(opened(items(0, 1, 0, 1), numbering=numbering)) == "C >i) D >ii)"
    assert labels(opened(items(0, 0) + items(0, 1, 0, key=2), numbering=numbering)) == "C D A >1.1 B"


def test_bullets_are_drawn_in_their_fonts(opened):
    fonts = {
        "\uf0b7": "Symbol",
        "o": "Courier New",
        "\uf0a7": "Wingdings",
        "\uf0fc": "Wingdings",
        "-": "Arial",
    }
    levels = [
        level(number, "bullet", bullet, f'<w:rPr><w:rFonts w:ascii="{font}" w:hAnsi="{font}"/></w:rPr>')
        for number, (bullet, font) in enumerate(fonts.items())
    ]
    assert labels(opened(items(*range(5)), numbering=lists(*levels))).replace(">", "") == "• ◦ ▪ ✓ -"


def test_a_style_gives_its_level_and_a_numbered_heading_stays_a_heading(opened):
    numbered = '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>'
    names = {"H1": "heading 1", "H2": "heading 2", "N2": "List Number 2"}
    styles = "".join(
        f'<w:style w:styleId="{k}"><w:name w:val="{n}"/>{numbered}</w:style>' for k, n in names.items()
    )
    numbering = lists(level(0, "decimal", "%1"), level(1, "decimal", "%1.%2", '<w:pStyle w:val="H2"/>'))
    work = opened("".join(f"<p {key}><r>A</r></p>" for key in names), styles=styles, numbering=numbering)
    assert work.article.blocks == (Block(1, label="1"), Block(2, label="1.1"), Block(depth=2, label="2"))


@pytest.mark.parametrize(
    ("count", "form", "label"),
    [
        (28, "lowerLetter", "bb"),
        (12, "ordinal", "12th"),
        (22, "ordinal", "22nd"),
        (21, "cardinalText", "Twenty-one"),
        (40, "ordinalText", "Fortieth"),
        (6, "chicago", "††"),
        (7, "hebrew1", "7"),
    ],
)
def test_numbers_are_written_as_word_writes_them(count, form, label):
    assert written(count, form) == label
