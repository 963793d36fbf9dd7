"""The .plainer file: a zip archive of `work.json` and, for an article from Word, `source.docx`."""

import io
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from plainer.article.alignment import revised_work
from plainer.article.article import Article
from plainer.article.decisions import Decision, DecisionKind
from plainer.article.glossary import Definition
from plainer.article.readers import READERS
from plainer.article.source import Format, Source
from plainer.article.structure import Block, Place
from plainer.article.work import Work
from plainer.formats.saving import Stamp, write_atomically
from plainer.formats.stored import Record, from_json, one_of, reporting_damage, to_json, typed

SUFFIX = ".plainer"
VERSION = 1
MAX_WORK_BYTES = 300_000_000
_KIND = "plainer-work"
_ORDINARY = Block()


def save_work(work: Work, path: Path, expected: Stamp | None = None) -> Stamp:
    return write_atomically(path, pack_work(work), expected)


def pack_work(work: Work, extras: Mapping[str, bytes] | None = None) -> bytes:
    members = {"work.json": to_json(_KIND, VERSION, _record(work)), **(extras or {})}
    if work.source.document:
        members["source.docx"] = work.source.document
    packed = io.BytesIO()
    # Uncompressed, to be quick enough for recovery copies. Undated, so that equal work gives equal bytes.
    with ZipFile(packed, "w") as archive:
        for name, data in members.items():
            archive.writestr(ZipInfo(name), data)
    return packed.getvalue()


def unpack_work(data: bytes, name: str) -> Work:
    damaged = f"{name} is damaged, or was not saved by Plainer. Open a backup, or the original article."
    with reporting_damage(damaged), ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_WORK_BYTES:
            raise ValueError("larger than Plainer writes")
        record = from_json(archive.read("work.json"), _KIND, VERSION, name)
        from_word = record["source"]["format"] == "word"
        return _work(record, archive.read("source.docx") if from_word else b"")


def _record(work: Work) -> Record:
    source = work.source
    return {
        "text": work.text,
        "reader": work.reader,
        "target_length": work.target_length,
        "fixed_breaks": work.article.fixed_breaks,
        "decisions": [_fields(decision) for decision in work.decisions],
        "glossary": [asdict(definition) for definition in work.glossary],
        "source": {
            "name": source.name,
            "format": source.format,
            "text": source.text,
            "paragraphs": [
                {"line": line, "listed": bool(paragraph.label), **_fields(paragraph)}
                for line, paragraph in enumerate(source.article.blocks)
                if paragraph != _ORDINARY
            ],
        },
    }


def _fields(value: Decision | Block) -> Record:
    # asdict() copies deeply, which is ten times slower over thousands of values.
    return {name: getattr(value, name) for name in value.__dataclass_fields__}


def _work(record: Record, document: bytes) -> Work:
    text = typed(record["text"], str)
    target = record["target_length"]
    source = _source(record["source"], document)
    return Work(
        source,
        revised_work(source, text, [typed(position, int) for position in record["fixed_breaks"]]).article,
        tuple(_decision(each, len(text)) for each in record["decisions"]),
        tuple(
            Definition(typed(each["term"], str), typed(each["meaning"], str)) for each in record["glossary"]
        ),
        READERS[record["reader"]].name,
        None if target is None else typed(target, int),
    )


def _source(record: Record, document: bytes) -> Source:
    text = typed(record["text"], str)
    paragraphs = [_ORDINARY] * (text.count("\n") + 1)
    for each in record["paragraphs"]:
        paragraphs[each["line"]] = Block(
            typed(each["heading"], int),
            one_of(each["place"], Place),
            *((1, "•") if typed(each["listed"], bool) else (0, "")),
            fixed=typed(each["fixed"], bool),
        )
    return Source(
        typed(record["name"], str),
        one_of(record["format"], Format),
        Article(text, tuple(paragraphs)),
        document,
    )


def _decision(record: Record, length: int) -> Decision:
    # A span gone astray is no reason to refuse the editor their text.
    end = min(max(typed(record["end"], int), 0), length)
    return Decision(
        one_of(record["kind"], DecisionKind),
        min(max(typed(record["start"], int), 0), end),
        end,
        typed(record["original"], str),
        typed(record["replacement"], str),
        tuple(typed(reason, str) for reason in record["reasons"]),
        typed(record["lemma"], str),
        typed(record["sense"], str),
    )
