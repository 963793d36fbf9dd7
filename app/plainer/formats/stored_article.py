"""An article as JSON. Only what is not ordinary is written."""

from plainer.article.article import Article
from plainer.article.structure import Block, Cell, ChosenSense, Inline, InlineKind, Place
from plainer.formats.stored import Record, one_of, typed

_ORDINARY = Block()


def article_record(article: Article) -> Record:
    return {
        "text": article.text,
        "blocks": [
            {"line": line, **unusual_fields(block, _ORDINARY)}
            for line, block in enumerate(article.blocks)
            if block != _ORDINARY
        ],
        "spans": [(span.start, span.end, span.kind, span.target) for span in article.spans],
        "kept": article.kept,
        "senses": article.senses,
    }


def unusual_fields(value: object, usual: object) -> Record:
    # asdict() copies deeply, which is ten times slower over thousands of values.
    fields = ((name, getattr(value, name)) for name in getattr(value, "__dataclass_fields__", ()))
    return {name: field for name, field in fields if field != getattr(usual, name)}


def article_from(record: Record) -> Article:
    text = typed(record["text"], str)
    blocks = [_ORDINARY] * (text.count("\n") + 1)
    for each in record["blocks"]:
        blocks[each["line"]] = _block(each)
    return Article(
        text,
        tuple(blocks),
        tuple(
            Inline(*span_in(text, start, end), one_of(kind, InlineKind), typed(target, str))
            for start, end, kind, target in record["spans"]
        ),
        tuple(typed(term, str) for term in record["kept"]),
        tuple(
            ChosenSense(*span_in(text, start, end), typed(sense, str))
            for start, end, sense in record["senses"]
        ),
    )


def span_in(text: str, start: object, end: object) -> tuple[int, int]:
    """A span gone astray is no reason to refuse the editor their text."""
    last = min(max(typed(end, int), 0), len(text))
    return min(max(typed(start, int), 0), last), last


def _block(record: Record) -> Block:
    cell = record.get("cell")
    return Block(
        heading=typed(record.get("heading", 0), int),
        place=one_of(record.get("place", "body"), Place),
        depth=typed(record.get("depth", 0), int),
        label=typed(record.get("label", ""), str),
        quoted=typed(record.get("quoted", False), bool),
        cell=None if cell is None else Cell(*(typed(number, int) for number in cell)),
        continues=typed(record.get("continues", False), bool),
        fixed=typed(record.get("fixed", False), bool),
    )
