"""Facts that a passage has lost, changed or gained, other than by the editor's plain intent."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import product

from plainer.advice.checks.antecedents import has_a_nearer_rival, is_the_only_one_meant
from plainer.advice.checks.definitions import is_definition
from plainer.advice.checks.findings import Finding, Mend, putting
from plainer.advice.checks.intent import Intended, intended, restoring, swaps_a_word
from plainer.advice.checks.passages import Passage
from plainer.advice.checks.versions import Version, Versions
from plainer.advice.facts.differences import differences
from plainer.advice.facts.wording import Fact
from plainer.advice.proposals import Caution
from plainer.article.diff import word_diff
from plainer.article.edits import Span
from plainer.language.tokens import Sentence
from plainer.language.words import find_words, key_of

Compare = Callable[[str, str, str, bool], Sequence[Caution]]
"""Takes an original wording, a new one, the sentence before, and whether to ask the entailment model."""

_MOVABLE = ("name", "number", "unit", "date", "speaker", "reference", "term")
_LIKE_FOR_LIKE = ("name", "number", "unit", "date", "bound", "frequency", "opposite", "word")
_OF_WORDING = ("word", "meaning", "clause")
_OF_A_DETAIL = ("clause", "meaning", "negation", "hedge", "obligation", "frequency", "bound", "unit")
_SHORTEST_DETAIL = 7
"""Words. Fewer may be "it is not true that"."""
_FINITE, _MAIN = ("VBD", "VBP", "VBZ", "VB"), ("root", "conj", "parataxis")
_NEIGHBOURS = 2
_BRACKETS = re.compile(r" [(\[][^()\[\]]*[)\]]")


def changed_facts(versions: Versions, passage: Passage, compare: Compare) -> Iterator[Finding]:
    if not passage.old:
        yield from _added(versions, passage, compare)
        return
    meant = intended(versions, passage)
    if meant.old.split() == meant.new.split():
        return
    before = versions.old.wording(range(max(0, passage.old[0] - 1), passage.old[0]))
    found = compare(meant.old, meant.new, before, not meant.is_only_offers)
    queried = {
        caution.message: caution
        for whole in found
        if not (_is_a_slip(versions, whole) or _was_chosen(meant, whole))
        for caution in _taken_apart(meant, whole)
        if not (
            _only_moved(versions, passage, caution) or _went_with_a_detail(versions, passage, meant, caution)
        )
    }
    cautions = list(queried.values())
    if cautions:
        runs = versions.new.runs(passage.new)
        span = next(
            (run for run in runs for each in cautions if each.new in versions.new.words(run)), runs[0]
        )
        mends = (*_small_mends(versions.new, span, cautions), *restoring(versions, passage))
        original = versions.old.wording(passage.old)
        yield Finding(*span, "fact", _reasons(original, cautions), mends, original, "", tuple(cautions))


def _reasons(original: str, cautions: Sequence[Caution]) -> tuple[str, ...]:
    """A day and its month are two facts, but one loss."""
    reasons = {caution: caution.message for caution in cautions}
    days, months = (
        [each for each in cautions if (each.kind, each.change) == (kind, "lost")]
        for kind in ("number", "date")
    )
    for day, month in product(days, months):
        one, other = re.escape(day.old), re.escape(month.old)
        if date := re.search(rf"\b(?:{one} {other}|{other} {one})\b", original):
            reasons[day] = reasons[month] = f"Leaves out “{date[0]}”."
    return tuple(dict.fromkeys(reasons.values()))


def _is_a_slip(versions: Versions, caution: Caution) -> bool:
    """Other rules list these, with their mends."""
    is_strange = caution.kind == "word" or caution.change == "added"
    return caution.kind == "garbled" or (is_strange and key_of(caution.new) in versions.misspelt)


def _was_chosen(meant: Intended, caution: Caution) -> bool:
    """Whether the editor saw this caution and went ahead, or it only says that a substitute is a new word."""
    if any(caution.message in decision.accepted for decision in meant.decisions):
        return True
    if caution.kind not in _OF_WORDING:
        return False
    if meant.is_only_substitutes or (caution.kind == "word" and meant.is_only_offers):
        return True
    if caution.change == "added" and any(caution.new in aside for aside in _BRACKETS.findall(meant.new)):
        return True
    swaps = (each.words for each in meant.decisions if swaps_a_word(each))
    return any(caution.old in old and caution.new in new for old, new in swaps if caution.old or caution.new)


def _taken_apart(meant: Intended, caution: Caution) -> Iterator[Caution]:
    """One name that goes and another that comes elsewhere in the passage are no change of name."""
    old, new = caution.old, caution.new
    if (caution.kind, caution.change) != ("name", "changed") or any(
        any(word in meant.old[a:b] for word in old.split())
        for a, b, c, d in word_diff(meant.old, meant.new)
        if any(word in meant.new[c:d] for word in new.split())
    ):
        yield caution
    else:
        yield from differences([Fact("name", old, old)], [])
        yield from differences([], [Fact("name", new, new)])


def _went_with_a_detail(versions: Versions, passage: Passage, meant: Intended, caution: Caution) -> bool:
    """Leaving out detail is what simplifying is. A name, a figure or a condition in it is still queried."""
    if caution.change != "lost" or caution.kind not in _OF_A_DETAIL:
        return False
    if caution.kind == "meaning":
        return True
    changes = word_diff(meant.old, meant.new)
    if caution.kind == "clause":
        is_only_deleted = not any(
            re.search(r"\w\w", meant.new[c:d]) and meant.new[c:d].lower() not in meant.old.lower()
            for _, _, c, d in changes
        )
        tokens = (token for at in passage.old for token in versions.old.sentences[at].tokens)
        verbs = {token.text for token in tokens if token.tag in _FINITE and token.relation in _MAIN}
        return is_only_deleted or verbs.isdisjoint(re.findall(r"\w+", caution.old))
    # Wherever it went from, the words that it governed must have gone with it.
    went = [
        len(gone.split()) >= _SHORTEST_DETAIL and len(gone[use.end() :].split()) > 1 and len(put.split()) < 2
        for gone, put in ((meant.old[a:b], meant.new[c:d]) for a, b, c, d in changes)
        for use in re.finditer(rf"{re.escape(caution.old)}\b", gone)
    ]
    return bool(went) and all(went)


def _only_moved(versions: Versions, passage: Passage, caution: Caution) -> bool:
    """A name may give way to a pronoun, or take its place, and a figure may go to the next sentence."""
    if (caution.kind, caution.change) == ("reference", "changed") and caution.new:
        return is_the_only_one_meant(versions, passage, caution.new)
    if caution.kind not in _MOVABLE or caution.change not in ("lost", "added"):
        return False
    words, version, numbers = (
        (caution.old, versions.new, passage.new)
        if caution.change == "lost"
        else (caution.new, versions.old, passage.old or passage.new)
    )
    is_put_in = (caution.kind, caution.change) == ("name", "added") and passage.old
    if is_put_in and has_a_nearer_rival(versions, passage, words):
        return False
    keys = {key_of(words[start:end]) for start, end in find_words(words)}
    if caution.kind in ("name", "reference", "term") or not passage.old:
        holder = (
            versions.old.wording(passage.old)
            if version is versions.new
            else versions.new.wording(passage.new)
        )
        is_one_of_several = re.search(
            rf"\b(?:and|or) {re.escape(words)}|{re.escape(words)} (?:and|or) [A-Z]", holder
        )
        return bool(keys) and keys <= version.keys and not (passage.old and is_one_of_several)
    near = [at for at in version.around(numbers, _NEIGHBOURS) if at not in numbers]
    if caution.change == "lost" and caution.kind != "speaker":
        near = [at for at in near if at in versions.changed]
    return bool(keys) and keys <= {token.key for at in near for token in version.sentences[at].tokens}


def _added(versions: Versions, passage: Passage, compare: Compare) -> Iterator[Finding]:
    sentence = versions.new.sentences[passage.new[0]]
    words = versions.new.words(sentence)
    cautions = tuple(
        caution
        for caution in compare("", words, "", False)
        if caution.kind in ("name", "number", "date") and not _only_moved(versions, passage, caution)
    )
    if cautions or _is_a_new_claim(versions, sentence):
        reasons = ("The original has no such sentence.", *(caution.message for caution in cautions))
        yield Finding(sentence.start, sentence.end, "fact", reasons, (), "", "", cautions)


def _is_a_new_claim(versions: Versions, sentence: Sentence) -> bool:
    """A heading, a question to the reader and a definition claim nothing, and nor does a repetition."""
    tokens, words = sentence.tokens, versions.new.words(sentence)
    content = [token for token in tokens if token.is_content]
    fresh = [token for token in content if token.lemma not in versions.old.uses]
    if not fresh or not re.search(r"[.!][\"”’)]*$", words) or is_definition(versions, sentence):
        return False
    return any(token.tag.startswith(("VB", "MD")) for token in tokens)


def _small_mends(version: Version, span: Span, cautions: Sequence[Caution]) -> Iterator[Mend]:
    """A wrong name, figure or word can be put right with the rest left as it is."""
    for caution in cautions:
        if caution.change == "changed" and caution.kind in _LIKE_FOR_LIKE and caution.new:
            pattern = re.compile(rf"(?<![\w.,]){re.escape(caution.new)}(?!\w|[.,]\d)")
            if len(places := list(pattern.finditer(version.text, *span))) == 1:
                yield putting(f"Put back “{caution.old}”", *places[0].span(), caution.old)
