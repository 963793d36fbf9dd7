"""Just enough of the words above the reader to meet the target, those that help most first."""

from collections.abc import Collection, Iterator, Sequence

from plainer.advice.checks.findings import Finding
from plainer.advice.checks.versions import Versions
from plainer.advice.progress import measure, unknown_words
from plainer.article.readers import Reader
from plainer.language.tokens import Token
from plainer.lexicon.norms import Norms


def hard_words(
    versions: Versions,
    norms: Norms,
    reader: Reader,
    known: Collection[str],
    kept: Collection[str],
    listed: Sequence[Finding],
) -> Iterator[Finding]:
    """Words that are `kept`, or were kept as marks, come last. Those `listed` already count as met."""
    sentences = versions.new.sentences
    needed = measure(sentences, norms, reader, known).changes_needed
    if not needed:
        return
    mended = {each.start for each in listed if each.kind == "two words"}
    keeps = [each for each in versions.decisions if each.kind == "keep"]
    settled = {each.start for each in keeps if each.about == "hard word"}
    kept = {*kept, *(each.words[0].lower() for each in keeps if each.is_about_words)}
    uses: dict[str, list[Token]] = {}
    levels: dict[str, int] = {}
    for token, level in unknown_words(sentences, norms, reader, known):
        if token.start in mended:
            needed -= 1
        else:
            uses.setdefault(token.lemma, []).append(token)
            levels[token.lemma] = max(level, levels.get(token.lemma, 0))

    def is_kept(lemma: str) -> bool:
        return lemma in kept or any(token.key in kept for token in uses[lemma])

    def use(lemma: str) -> tuple[bool, bool, float]:
        # A word just above the reader is often the plainest that there is.
        gain = len(uses[lemma]) * (levels[lemma] - reader.knows)
        return uses[lemma][0].is_content, not is_kept(lemma), gain - norms.of(lemma).family_zipf / 10

    open_to_change = (lemma for lemma in uses if settled.isdisjoint(token.start for token in uses[lemma]))
    ranked = {lemma: len(uses[lemma]) for lemma in sorted(open_to_change, key=use, reverse=True)}
    for lemma in _just_enough(ranked, needed):
        tokens = uses[lemma]
        first = next((token for token in tokens if not versions.new.is_quoted(token)), tokens[0])
        times = f", and is used {len(tokens)} times" if len(tokens) > 1 else ""
        reasons = (
            f"“{first.text}” ({reader.level_name(norms.of(first.key))}) is above your readers{times}.",
            "You kept it. Explaining it would count towards the target for words known."
            if is_kept(lemma)
            else "Replace or explain it to come nearer the target for words known.",
        )
        yield Finding(first.start, first.end, "hard word", reasons, lemma=lemma, uses=len(tokens))


def _just_enough(counts: dict[str, int], needed: int) -> list[str]:
    """The first words that add up to so many uses, less any that the last of them makes needless."""
    taken = []
    for lemma, count in counts.items():
        if needed > 0:
            taken.append(lemma)
            needed -= count
    for lemma in taken[::-1]:
        if needed + counts[lemma] <= 0:
            taken.remove(lemma)
            needed += counts[lemma]
    return taken
