"""A surname or a first name alone, where the original began with the whole name."""

from collections.abc import Iterator, Sequence

from plainer.advice.cautions import names_in
from plainer.advice.checks.findings import Finding
from plainer.advice.checks.introductions.meeting import in_heading, met_cold
from plainer.advice.checks.versions import Version, Versions
from plainer.article.edits import Span
from plainer.language.tokens import Token
from plainer.lexicon.wordnet import Synset, WordNet

_LONGEST_NAME = 3
"""Words. A longer run of capitals begins with a title."""


def short_names(versions: Versions, wordnet: WordNet) -> Iterator[Finding]:
    old, new = (_first_mentions(version) for version in (versions.old, versions.new))
    shortened = {name[0].key for name in names_in(versions.old.sentences) if len(name) == 1}
    for key, (token, *rest) in new.items():
        whole = old.get(key, ())
        if rest or len(whole) < 2 or token.text.isupper():
            continue
        meaning = _first_meaning(key, wordnet)
        if key == whole[-1].key:
            # "Manchester" needs no "Greater".
            is_place = bool(meaning and token.text in meaning.lemmas and meaning.lexname != "noun.person")
            is_short = not is_place and (key in shortened or meaning is None)
        else:
            # Nor does "Google" need "Glass".
            is_named_for_it = any(_is_common(each.key, wordnet) for each in whole[1:])
            is_short = key == whole[0].key and key in shortened and not is_named_for_it
        if is_short:
            while len(whole) > _LONGEST_NAME and whole[0].key != key and _is_common(whole[0].key, wordnet):
                whole = whole[1:]
            full = Span(whole[0].start, whole[-1].end)
            yield met_cold(versions, token, full, versions.old.words(full))


def _first_mentions(version: Version) -> dict[str, Sequence[Token]]:
    """For each word of a name, the first name that holds it."""
    first: dict[str, Sequence[Token]] = {}
    for name in names_in(version.sentences):
        for token in () if in_heading(version, name[0]) else name:
            first.setdefault(token.key, name)
    return first


def _first_meaning(key: str, wordnet: WordNet) -> Synset | None:
    return next((sense.synset for pos in ("noun", "adjective") for sense in wordnet.senses(key, pos)), None)


def _is_common(key: str, wordnet: WordNet) -> bool:
    meaning = _first_meaning(key, wordnet)
    return meaning is not None and key in meaning.lemmas
