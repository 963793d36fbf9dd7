"""The .plainer file: a zip archive of `work.json` and, if exports need it, the article's own file."""

import io
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any
from zipfile import ZipFile, ZipInfo

from plainer.article.decisions import DRAFTER, Decision, DecisionKind, Lesson, Removed
from plainer.article.glossary import Definition
from plainer.article.readers import READERS
from plainer.article.source import Format, Source
from plainer.article.work import Targets, Work
from plainer.formats.saving import Stamp, write_atomically
from plainer.formats.stored import Record, from_json, one_of, reporting_damage, to_json, typed
from plainer.formats.stored_article import article_from, article_record, span_in, unusual_fields
from plainer.formats.work_version_1 import articles_of

SUFFIX = ".plainer"
VERSION = 2
MAX_WORK_BYTES = 300_000_000
_KIND = "plainer-work"
_USUAL = Decision("keep", 0, 0, "")


def save_work(work: Work, path: Path, expected: Stamp | None = None) -> Stamp:
    return write_atomically(path, pack_work(work), expected)


def pack_work(work: Work, extras: Mapping[str, bytes] | None = None) -> bytes:
    members = {"work.json": to_json(_KIND, VERSION, _record(work)), **(extras or {})}
    if work.source.document:
        members[_document_name(work.source.format)] = work.source.document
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
        kind = record["source"]["format"]
        has_document = kind == "word" or record["source"].get("has_document")
        return _work(record, archive.read(_document_name(kind)) if has_document else b"")


def _document_name(kind: object) -> str:
    return "source.docx" if kind == "word" else "source"


def _record(work: Work) -> Record:
    source = work.source
    return {
        "article": article_record(work.article),
        "source": {
            "name": source.name,
            "format": source.format,
            "has_document": bool(source.document),
            "article": article_record(source.article),
        },
        "reader": work.reader,
        "target_length": work.target_length,
        "targets": asdict(work.targets),
        "editor": work.editor,
        "decisions": [_decision_record(decision) for decision in work.decisions],
        "glossary": [asdict(definition) for definition in work.glossary],
    }


def _decision_record(decision: Decision) -> Record:
    record: Record = {
        "kind": decision.kind,
        "start": decision.start,
        "end": decision.end,
        "original": decision.original,
    }
    record |= unusual_fields(decision, _USUAL)
    if removed := decision.removed:
        record["removed"] = {"article": article_record(removed.article), "mending": removed.mending}
    return record


def _work(record: Record, document: bytes) -> Work:
    if record["version"] == 1:
        source, article = articles_of(record, document)
    else:
        stored, article = record["source"], article_from(record["article"])
        name, kind = typed(stored["name"], str), one_of(stored["format"], Format)
        source = Source(name, kind, article_from(stored["article"]), document)
    targets = typed(record.get("targets", {}), dict)
    return Work(
        source,
        article,
        tuple(_decision(each, article.text) for each in record["decisions"]),
        tuple(
            Definition(typed(each["term"], str), typed(each["meaning"], str)) for each in record["glossary"]
        ),
        READERS[record["reader"]].name,
        _number(record["target_length"]),
        Targets(**{name: _number(value) for name, value in targets.items()}),
        typed(record.get("editor", ""), str),
    )


def _number(value: object) -> Any:
    return value if value is None or isinstance(value, float) else typed(value, int)


def _pair(value: Any) -> tuple[str, str]:
    first, second = value
    return typed(first, str), typed(second, str)


def _decision(record: Record, text: str) -> Decision:
    kind, removed = one_of(record["kind"], DecisionKind), record.get("removed")
    words: Record = {"replacement": "", "lemma": "", "sense": "", "about": "word"}
    words["author"] = DRAFTER if kind == "drafted" else ""
    words = {name: typed(record.get(name, usual), str) for name, usual in words.items()}
    return Decision(
        kind,
        *span_in(text, record["start"], record["end"]),
        typed(record["original"], str),
        reasons=tuple(typed(reason, str) for reason in record.get("reasons", ())),
        accepted=tuple(typed(caution, str) for caution in record.get("accepted", ())),
        unread=typed(record.get("unread", False), bool),
        removed=Removed(article_from(removed["article"]), typed(removed["mending"], str))
        if removed
        else None,
        quoted=_pair(record["quoted"]) if record.get("quoted") else (),
        lesson=Lesson(*(typed(each, str) for each in record["lesson"])) if record.get("lesson") else None,
        **words,
    )
