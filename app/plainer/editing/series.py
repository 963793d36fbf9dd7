"""Sets out a long series as a list."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from plainer.article.edits import Edit
from plainer.editing.clauses import is_attributed, is_enclosed, last_word, statement
from plainer.editing.recast import Recast
from plainer.editing.syntax import SUBJECTS, Node
from plainer.language.tokens import Sentence

_LONG_SERIES = 10
"""Words. Three items make a list only if they hold so many."""


def as_list(text: str, sentence: Sentence) -> Iterator[Recast]:
    """Only a series that ends its sentence. Its "and" or "or" stays."""
    root = statement(sentence)
    if root is None or is_attributed(root.line) or root.line[-1].key != ".":
        return
    for head in root.line:
        items = _items(head)
        if not items or is_enclosed(text, head) or (len(items) < 4 and sum(map(len, items)) < _LONG_SERIES):
            continue
        lead = items[0][0].previous
        lead = lead.previous if lead and lead.key in (":", ",") else lead
        if lead and lead.at and not lead.is_mark and lead.tag[:2] not in ("DT", "JJ", "PR", "PO", "CC"):
            link = root.line[items[-1][0].at - 1].text
            *first, last = (" ".join(text[item[0].start : item[-1].end].split()) for item in items)
            lines = "".join(f"\n- {item}" for item in first)
            yield Recast("list", Edit(lead.end, items[-1][-1].end, f":{lines}, {link}\n- {last}"), False)
            return


def _items(head: Node) -> list[Sequence[Node]]:
    line, others = head.line, head.children("conj")
    if len(others) < 2 or head.parent is head or head.is_finite or head.child(*SUBJECTS, "cop", "aux"):
        return []
    if any(each.tag[:2] != head.tag[:2] or each.child(*SUBJECTS, "case", "mark") for each in others):
        return []
    if head.tag[:2] not in ("NN", "VB") or head.relation == "appos":
        return []
    own = [node for node in head.phrase("conj", "case", "mark", "cc", "cc:preconj") if not node.is_mark]
    # "Dried figs, dates and plums" may all be dried.
    is_shared = head.child("nmod:poss") and not others[0].child("det", "nmod:poss")
    starts = [own[0].at, *(each.phrase("cc")[0].at for each in others)]
    end = others[-1].phrase()[-1].at
    if is_shared or end != last_word(line).at or line[starts[-1] - 1].key not in ("and", "or"):
        return []
    if any(line[start - 1].key not in (",", ";") for start in starts[1:-1]):
        return []
    items = []
    for start, stop in pairwise([*starts, end + 1]):
        words = list(line[start:stop])
        while words and words[-1].key in (",", ";", "and", "or"):
            words.pop()
        marks = [node.key for node in words if node.is_mark and node.key not in ("-", "%", "&", "/")]
        if not words or marks not in ([], ["(", ")"]):
            return []
        items.append(words)
    # A clause or phrase after the last item may belong to them all.
    trails = others[-1].child("acl", "acl:relcl", "nmod", "advcl") and all(
        len(each) < 3 for each in items[:-1]
    )
    return [] if trails or others[-1].child("acl:relcl") else list(items)
