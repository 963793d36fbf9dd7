"""A name or term that the original introduced, and that a reader now meets cold."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from plainer.advice.cautions import names_in
from plainer.advice.checks.findings import Finding, Mend, putting
from plainer.advice.checks.intent import in_line
from plainer.advice.checks.versions import Version, Versions
from plainer.article.edits import Edit, Span
from plainer.language.tokens import Token
from plainer.lexicon.wordnet import WordNet

_ACRONYM = re.compile("[A-Z][A-Za-z&]{0,5}[A-Z]")
_SMALL_WORDS = frozenset("a an and at for in of on the to & , 's".split())
_CALLED = re.compile(r"\b(?:called|known as|termed) (?:an? |the )?[\"“‘]?([a-z][a-z-]+(?: [a-z][a-z-]+)?)")
_LONGEST_NAME = 3


class _Introduction(NamedTuple):
    words: str
    at: int
    """Where the original gives them."""


def unintroduced(versions: Versions, wordnet: WordNet) -> Iterator[Finding]:
    yield from _surnames(versions, wordnet)
    yield from _acronyms(versions)
    yield from _terms(versions)
    yield from _explained_late(versions)


def _surnames(versions: Versions, wordnet: WordNet) -> Iterator[Finding]:
    old, new = (_first_mentions(version) for version in (versions.old, versions.new))
    shortened = {name[0].key for name in names_in(versions.old.sentences) if len(name) == 1}
    for key, name in new.items():
        whole = old.get(key, ())
        if len(name) > 1 or len(whole) < 2 or key not in (whole[0].key, whole[-1].key):
            continue
        is_well_known = wordnet.has(key, "noun") or wordnet.has(key, "adjective")
        is_short_form = key in shortened or (key == whole[-1].key and not is_well_known)
        if is_short_form and not _is_place(key, whole, wordnet) and not _ACRONYM.fullmatch(name[0].text):
            given = _without_title(whole, wordnet)
            full = versions.old.text[given[0].start : given[-1].end]
            if len(given) > 1:
                mend = putting("Give the full name", name[0].start, name[0].end, full)
                yield _finding(versions, name[0], _Introduction(full, whole[0].start), (mend,))


def _first_mentions(version: Version) -> dict[str, Sequence[Token]]:
    """For each word of a name, the first name that holds it. A headline may be short with names."""
    first: dict[str, Sequence[Token]] = {}
    for name in names_in([each for each in version.sentences if not _is_heading(version.words(each))]):
        for token in name:
            first.setdefault(token.key, name)
    return first


def _is_heading(sentence: str) -> bool:
    return len(sentence.split()) <= 14 and not re.search(r"[.!?:][\"”’)]*$", sentence)


def _in_heading(version: Version, token: Token) -> bool:
    return _is_heading(version.words(version.sentence_at(token.start)))


def _is_place(key: str, whole: Sequence[Token], wordnet: WordNet) -> bool:
    """As with "Manchester" after "Greater Manchester", or "Google" after "Google Glass"."""
    if key != whole[-1].key:
        return any(_is_common_noun(token.key, wordnet) for token in whole[1:]) or wordnet.has(
            key, "adjective"
        )
    return all(_is_common_noun(token.key, wordnet) for token in whole[:-1]) and wordnet.has(key, "noun")


def _is_common_noun(key: str, wordnet: WordNet) -> bool:
    senses = [sense for pos in ("noun", "adjective") for sense in wordnet.senses(key, pos)[:1]]
    return any(key in sense.synset.lemmas for sense in senses)


def _without_title(name: Sequence[Token], wordnet: WordNet) -> Sequence[Token]:
    while len(name) > _LONGEST_NAME and _is_common_noun(name[0].key, wordnet):
        name = name[1:]
    return name


def _acronyms(versions: Versions) -> Iterator[Finding]:
    old, new = (_first_acronyms(version) for version in (versions.old, versions.new))
    for letters, at in new.items():
        given = _spelled_out(versions.old, old[letters], letters) if letters in old else None
        token = versions.new.tokens[at]
        if given and not _spelled_out(versions.new, at, letters):
            is_explained = versions.new.text.startswith((" (", " ["), token.end)
            is_in_brackets = versions.new.text[token.start - 1 : token.start] == "("
            if not is_explained and not is_in_brackets:
                mend = putting("Give the full name", token.start, token.end, f"{given.words} ({token.text})")
                yield _finding(versions, token, given, (mend,))


def _first_acronyms(version: Version) -> dict[str, int]:
    first: dict[str, int] = {}
    for at, token in enumerate(version.tokens):
        letters = token.text.removesuffix("s")
        if letters not in first and _ACRONYM.fullmatch(letters) and not _in_heading(version, token):
            first[letters] = at
    return first


def _spelled_out(version: Version, at: int, letters: str) -> _Introduction | None:
    """Words with these initials, in the paragraphs before an acronym or just after it."""
    tokens = version.tokens[max(0, at - 150) : at + 15]
    wanted = letters.lower().replace("&", "")
    for first, opening in enumerate(tokens):
        initials = ""
        for token in tokens[first : first + 2 * len(wanted) + 2] if opening.key not in _SMALL_WORDS else ():
            own = "".join(part[:1] for part in token.key.split("-"))
            if wanted.startswith(initials + own) and token.text.removesuffix("s") != letters:
                initials += own
            elif token.key not in _SMALL_WORDS:
                break
            if initials == wanted:
                is_beside = (
                    abs(token.end - version.tokens[at].start) < 4 or token.start > version.tokens[at].end
                )
                is_name = opening.text[0].isupper() and token.text[0].isupper()
                if is_name or (
                    is_beside and len(wanted) > 1 and "(" in version.text[opening.start - 1 : token.end + 2]
                ):
                    return _Introduction(version.text[opening.start : token.end], opening.start)
                break
    return None


def _terms(versions: Versions) -> Iterator[Finding]:
    """One that the original brought in with "called" or "known as", in a sentence that is gone or later."""
    old, new = versions.old, versions.new
    for called in _CALLED.finditer(old.text):
        tokens = [each for each in old.sentence_at(called.start()).tokens if each.start >= called.start(1)][
            :2
        ]
        head = next(
            (each for each in reversed(tokens) if each.pos == "noun" and each.end <= called.end()), None
        )
        if not head or not tokens[0].is_content or old.uses[head.lemma][0] != head:
            continue
        if first := next(iter(new.uses.get(head.lemma, ())), None):
            introducing = {each.lemma for each in old.sentence_at(head.start).tokens if each.is_content}
            there = {each.lemma for each in new.sentence_at(first.start).tokens}
            is_explained = any(each.kind == "explain" for each in versions.decisions_in(first))
            if len(introducing & there) < min(3, len(introducing)) and not is_explained:
                reason = f"“{first.text}” is used before it is explained. The original explains it first."
                passage = old.words(old.sentence_at(head.start))
                yield Finding(first.start, first.end, "introduction", (reason,), (), passage, head.lemma)


def _explained_late(versions: Versions) -> Iterator[Finding]:
    new, seen = versions.new, set()
    for decision in versions.decisions:
        if decision.kind != "explain" or not decision.replacement or decision.lemma in seen:
            continue
        given = in_line(decision).match(new.text, decision.end)
        uses = (
            each
            for each in new.uses.get(decision.lemma, ())
            if not _is_heading(new.words(new.sentence_at(each.start)))
        )
        if (
            given
            and not seen.add(decision.lemma)
            and (first := next(uses, None))
            and first.end <= decision.start
        ):
            edits = Edit(first.end, first.end, given[0]), Edit(*given.span(), "")
            mends = (
                ()
                if new.is_quoted(first)
                else (Mend("Explain it here", edits, decision.replacement, "explain"),)
            )
            reason = f"“{first.text}” is used here, but not explained until later."
            yield Finding(first.start, first.end, "introduction", (reason,), mends, "", decision.lemma)


def _finding(versions: Versions, token: Token, given: _Introduction, mends: tuple[Mend, ...]) -> Finding:
    reason = f"“{token.text}” is used before it is introduced. The original first has “{given.words}”."
    passage = versions.old.words(versions.old.sentence_at(given.at))
    if versions.new.is_quoted(Span(token.start, token.end)):
        mends = ()
    return Finding(token.start, token.end, "introduction", (reason,), mends, passage, token.key)
