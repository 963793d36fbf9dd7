"""Makes an option of an edit of the prose."""

from collections.abc import Sequence

from plainer.advice.cautions import cautions
from plainer.advice.facts.doubts import Support
from plainer.advice.proposals import Caution, Option
from plainer.article.decisions import DecisionKind
from plainer.article.edits import Edit
from plainer.article.prose import Prose
from plainer.language.quotations import find_quotations
from plainer.proposing.marks import Report, sentences_of
from plainer.workbench import Workbench


def option_for(
    prose: Prose, action: DecisionKind, edit: Edit, words: str = "", *, narrow: bool = False
) -> Option:
    """Its cautions are those that need no reading of the rest of the article."""
    edits = prose.article_edits(edit, is_cut=action == "cut", narrow=narrow)
    return Option(action, words, edits, cautions=tuple(cautions(prose.text, edit)))


def cautions_for(
    bench: Workbench, prose: Prose, edits: Sequence[Edit], original: Prose | None, progress: Report | None
) -> list[Caution]:
    changes = [Edit(*prose.from_article(edit), edit.text) for edit in edits]
    if original:
        # A quotation that the editor has written, or has changed already, is theirs to go on with.
        quotations = find_quotations(prose.text)
        changes = [
            edit
            for edit in changes
            if all(prose.text[a:b] in original.text for a, b in quotations if a < edit.start and edit.end < b)
        ]
    sentences = sentences_of(bench, prose, progress) if changes else []
    found: dict[Caution, None] = {}
    for done, edit in enumerate(changes, 1):
        found |= dict.fromkeys(cautions(prose.text, edit, sentences))
        if progress:
            progress(done, len(changes))
    return list(found)


def comparison(bench: Workbench, original: Prose, rewritten: Prose, before: Prose) -> list[Caution]:
    kept = (*original.article.kept, *rewritten.article.kept)
    return compare_wordings(bench, original.text, rewritten.text, kept, before.text)


def compare_wordings(
    bench: Workbench,
    original: str,
    rewritten: str,
    kept: Sequence[str],
    before: str = "",
    *,
    doubts: bool = True,
) -> list[Caution]:
    """Without `doubts`, the entailment model is not asked."""
    return bench.comparer.compare(original, rewritten, kept, before, bench.entailment if doubts else None)


def support_for(bench: Workbench, original: str, rewritten: str, before: str = "") -> Support | None:
    """The entailment model's own chances, if it is on disk."""
    model = bench.entailment
    return bench.comparer.support(original, rewritten, before, model) if model else None
