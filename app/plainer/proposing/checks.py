"""The Check step's list: runs each rule, and leaves out what the editor has kept."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, get_args

from plainer.advice.checks.a_or_an import wrong_articles
from plainer.advice.checks.doubled_words import doubled_words
from plainer.advice.checks.facts import changed_facts
from plainer.advice.checks.findings import Finding, Mend
from plainer.advice.checks.hard_words import hard_words
from plainer.advice.checks.introductions.acronyms import bare_acronyms
from plainer.advice.checks.introductions.short_names import short_names
from plainer.advice.checks.introductions.terms import terms_explained_late, unexplained_terms
from plainer.advice.checks.quotations import with_quotations
from plainer.advice.checks.two_words import two_words
from plainer.advice.checks.unread import unread_rewrites
from plainer.advice.checks.versions import Version, Versions
from plainer.advice.proposals import Caution, CheckKind, Option, Proposal
from plainer.article.decisions import Decision
from plainer.article.edits import Span
from plainer.article.likeness import is_version_of
from plainer.article.prose import Prose
from plainer.article.readers import Reader
from plainer.house.lists import HouseLists
from plainer.proposing.marks import Report, prepare, sentences_of
from plainer.proposing.options import compare_wordings
from plainer.proposing.spelling import corrections, misspellings, misspelt_words
from plainer.proposing.words import description, substitutes
from plainer.workbench import Workbench

_MOST_SUBSTITUTES = 3
_SPARE_COMPARISONS = 500


class Request(NamedTuple):
    reader: Reader
    house: HouseLists
    decisions: Iterable[Decision]
    known: Collection[str]
    with_substitutes: bool


def checks(
    bench: Workbench, original: Prose, prose: Prose, request: Request, progress: Report
) -> list[Proposal]:
    """The gravest kind first. Within a kind they are in text order, but hard words by their use."""
    prepare(bench, prose, progress)
    if bench.marker.analyze(prose.text, request.reader).notice:
        return []
    placed = (each.at(*prose.from_article(each)) for each in request.decisions)
    old, new = (Version(each.text, sentences_of(bench, each, progress)) for each in (original, prose))
    misspelt = misspelt_words(bench, prose)
    versions = Versions(old, new, sorted(placed, key=lambda each: each.start), misspelt)
    found = [
        *_in_passages(bench, versions, prose.article.kept, progress),
        *short_names(versions, bench.wordnet),
        *bare_acronyms(versions),
        *unexplained_terms(versions),
        *terms_explained_late(versions),
        *two_words(versions, bench.parser),
        *doubled_words(new),
        *wrong_articles(versions),
        *unread_rewrites(versions),
    ]
    kept_words = {
        (each.about, each.lemma) for each in versions.decisions if each.kind == "keep" and each.lemma
    }
    found = [
        each for each in found if (each.kind, each.lemma) not in kept_words and not _is_kept(versions, each)
    ]
    proposals = [_proposal(prose, each) for each in sorted(found, key=lambda each: each.start)]
    for each in misspellings(bench, prose, request.house, progress):
        if not _is_kept(versions, Finding(each.start, each.end, "spelling", ())):
            proposals.append(corrections(bench, prose, each))
            progress(each.end, len(prose.text))
    known = {*request.known, *request.house.known_words, *misspelt}
    kept = {*(term.lower() for term in prose.article.kept), *request.house.words_on("keep")}
    for word in hard_words(versions, bench.norms, request.reader, known, kept, found):
        proposals.append(_hard_word(bench, prose, word, request))
        progress(word.end, len(prose.text))
    proposals.sort(key=lambda each: get_args(CheckKind).index(each.kind))
    return [replace(each, options=(*each.options, Option("keep"))) for each in proposals]


def _in_passages(
    bench: Workbench, versions: Versions, kept: Sequence[str], progress: Report
) -> Iterator[Finding]:
    remembered = bench.comparisons

    def compare(old: str, new: str, before: str, doubts: bool) -> Sequence[Caution]:
        terms = tuple(term for term in kept if term.lower() in old.lower())
        key = old, new, before, terms, doubts and bench.entailment is not None
        if (found := remembered.pop(key, None)) is None:
            found = compare_wordings(bench, old, new, terms, before, doubts=doubts)
        remembered[key] = found
        return found

    for done, passage in enumerate(versions.passages, 1):
        yield from with_quotations(versions, passage, list(changed_facts(versions, passage, compare)))
        progress(done, len(versions.passages))
    for oldest in list(remembered)[: -len(versions.passages) - _SPARE_COMPARISONS]:
        del remembered[oldest]


def _is_kept(versions: Versions, finding: Finding) -> bool:
    """A decision to keep goes when its words change, but one about facts holds while it has their reasons."""
    keeps = (
        each for each in versions.decisions_in(finding) if (each.kind, each.about) == ("keep", finding.kind)
    )
    if finding.kind != "fact":
        return any(each.start <= finding.start <= finding.end <= each.end for each in keeps)
    # Every new sentence is listed for the same reason, so only its words tell it from the one that was kept.
    words = versions.new.words(finding)
    return any(
        set(finding.reasons) <= set(each.reasons)
        and (finding.original or words in each.words[0] or is_version_of(words, each.words[0]))
        for each in keeps
    )


def _proposal(prose: Prose, finding: Finding) -> Proposal:
    return Proposal(
        *prose.to_article(finding),
        finding.kind,
        finding.reasons,
        tuple(_option(prose, mend) for mend in finding.mends),
        lemma=finding.lemma,
        original=finding.original,
        cautions=finding.cautions,
        uses=finding.uses,
    )


def _option(prose: Prose, mend: Mend) -> Option:
    edits = tuple(part for edit in mend.edits for part in prose.article_edits(edit))
    return Option(mend.action, mend.text, edits, changes=(mend.title,))


def _hard_word(bench: Workbench, prose: Prose, finding: Finding, request: Request) -> Proposal:
    span = Span(finding.start, finding.end)
    if request.with_substitutes:
        about = substitutes(bench, prose, span, request.reader, request.house)
    else:
        about = description(bench, prose, span, None)
    easier = [
        option
        for option in about.options
        if not (option.suggestion and (option.suggestion.weak or option.suggestion.above_reader))
    ]
    ours = request.house.definition_of(prose.text[span.start : span.end], finding.lemma)
    definition = ours or next((each.definition for each in about.meanings[:1] if each.plain), "")
    explain = [Option("explain", definition, changes=("Explain it",))] if definition else []
    options = (*easier[:_MOST_SUBSTITUTES], *explain)
    return replace(_proposal(prose, finding), options=options, pos=about.pos, meanings=about.meanings)
