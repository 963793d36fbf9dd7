"""A Word document for an article that did not come from one."""

import io
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import groupby

from plainer.article.article import Article
from plainer.article.edits import Span
from plainer.article.structure import Block
from plainer.formats.word.layouts import Layouts
from plainer.formats.word.looks import Dressed, dressed_look
from plainer.formats.word.markup import RELATION, Element, make, make_run, w, writable
from plainer.formats.word.new_lists import INDENT
from plainer.formats.word.package import Package
from plainer.formats.word.paper import paper_in, region
from plainer.lexicon.spellings import Spellings

_MARGIN = 1440
_WIDEST_TABLE = 63
_WORD_2013 = "15"
"""The newest mode, which every later Word opens without the words "Compatibility Mode"."""

_Paragraph = tuple[Span, Block]


class NewDocument:
    def __init__(self, article: Article, title: str) -> None:
        self.package = Package(_blank(article, title), title)
        self.layouts = Layouts(self.package)
        self._text, self._dressed = article.text, Dressed(article)
        self.package.body[0:0] = list(self._blocks(_paragraphs(article)))

    def _blocks(self, paragraphs: Sequence[_Paragraph]) -> Iterator[Element]:
        after_table = False
        for table, group in groupby(
            paragraphs, key=lambda each: each[1].cell.table if each[1].cell else None
        ):
            if table is None:
                yield from map(self._paragraph, group)
            else:
                # Word would run two tables into one, and ends no document with a table.
                yield from [make("p")] * after_table
                yield self._table(list(group))
            after_table = table is not None
        yield from [make("p")] * after_table

    def _table(self, paragraphs: Sequence[_Paragraph]) -> Element:
        rows: dict[int, dict[int, list[Element]]] = {}
        column = 0
        for paragraph in paragraphs:
            cell = paragraph[1].cell
            assert cell
            # Reading order must not change, whatever the cells say.
            column = max(column if cell.row in rows else 0, min(cell.column, _WIDEST_TABLE - 1))
            rows.setdefault(cell.row, {}).setdefault(column, []).append(self._paragraph(paragraph))
        count = 1 + max(max(row) for row in rows.values())
        width = str((paper_in(region())[0] - 2 * _MARGIN) // count)

        def cell_with(content: list[Element]) -> Element:
            return make("tc", make("tcPr", make("tcW", w=width, type="dxa")), *content)

        return make(
            "tbl",
            make("tblPr", make("tblStyle", val="TableGrid"), make("tblW", w="5000", type="pct")),
            make("tblGrid", *(make("gridCol", w=width) for _ in range(count))),
            *(
                make("tr", *(cell_with(row.get(at, [make("p")])) for at in range(count)))
                for row in rows.values()
            ),
        )

    def _paragraph(self, paragraph: _Paragraph) -> Element:
        span, block = paragraph
        made = make("p", self.layouts.of(block))
        for address, group in groupby(self._dressed.stretches(span), key=lambda each: each[1].address):
            parent, style = made, None
            if address and not address.startswith("#"):
                parent, style = make("hyperlink"), "Hyperlink"
                parent.set(
                    f"{{{RELATION}}}id", self.package.add_address(writable(address).replace(" ", "%20"))
                )
                made.append(parent)
            for (start, end), dress in group:
                parent.append(make_run(self._text[start:end], dressed_look(dress, None, {}, style)))
        return made


def _paragraphs(article: Article) -> list[_Paragraph]:
    paragraphs: list[_Paragraph] = []
    for start, line, block in article.lines():
        if block.continues and paragraphs and block.cell == paragraphs[-1][1].cell:
            (start_of_all, _), block = paragraphs.pop()
            paragraphs.append((Span(start_of_all, start + len(line)), block))
        else:
            paragraphs.append((Span(start, start + len(line)), block))
    return paragraphs


def _blank(article: Article, title: str) -> bytes:
    import docx
    from docx.enum.dml import MSO_THEME_COLOR_INDEX
    from docx.enum.style import WD_STYLE_TYPE
    from docx.shared import Twips

    blank = docx.Document()
    about = blank.core_properties
    about.title, about.author, about.comments = "".join(filter(str.isprintable, title)), "", ""
    about.last_modified_by = ""
    about.created = about.modified = datetime.now(UTC)
    if any(not line and not block.cell for _, line, block in list(article.lines())[1:-1]):
        # Empty lines already keep the paragraphs apart.
        blank.styles["Normal"].paragraph_format.space_after = 0
    link = blank.styles.add_style("Hyperlink", WD_STYLE_TYPE.CHARACTER, builtin=True).font
    link.color.theme_color, link.underline = MSO_THEME_COLOR_INDEX.HYPERLINK, True
    quote = blank.styles["Quote"]
    quote.font.italic, quote.paragraph_format.left_indent = None, Twips(INDENT)
    page, here = blank.sections[0], region()
    page.page_width, page.page_height = map(Twips, paper_in(here))
    page.left_margin = page.right_margin = Twips(_MARGIN)
    variety = Spellings.load().variety_of(article.text, "us" if here in ("US", "") else "uk")
    for language in blank.styles.element.iter(w("lang")):
        language.set(w("val"), "en-GB" if variety == "uk" else "en-US")
    for setting in blank.settings.element.iter(w("compatSetting")):
        if setting.get(w("name")) == "compatibilityMode":
            setting.set(w("val"), _WORD_2013)
    data = io.BytesIO()
    blank.save(data)
    return data.getvalue()
