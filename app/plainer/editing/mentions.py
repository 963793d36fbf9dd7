"""The words with which a new sentence names a person or thing again."""

from plainer.editing.agreement import is_plural
from plainer.editing.syntax import Node
from plainer.lexicon.wordnet import WordNet

_LONGEST = 4
_NOT_PARTICULAR = frozenset(
    "any each either every few fewer less little neither no none only percent cent % whatever whoever".split()
)


def is_particular(noun: Node) -> bool:
    """False of "no farmers" and "every child", which cannot be spoken of again."""
    return noun.tag.startswith(("NN", "PRP")) and _NOT_PARTICULAR.isdisjoint(
        each.key for each in (noun, *noun.dependants)
    )


def is_a_role(noun: Node, wordnet: WordNet, senses: int = 8) -> bool:
    """Whether it names a kind of person, in one of its first so many senses."""
    return any(
        each.synset.lexname == "noun.person" for each in wordnet.senses(noun.lemma.lower(), "noun")[:senses]
    )


def named_again(text: str, noun: Node) -> str | None:
    """A name, or a noun with "the" or its owner. None where that might point to something else."""
    if noun.tag == "PRP":
        return "I" if noun.key == "i" else noun.key
    if not is_particular(noun) or noun.child("conj") or noun.key.endswith(("body", "one", "thing")):
        return None
    first, last = noun, max([noun, *noun.children("flat")], key=lambda node: node.at)
    is_name = noun.tag.startswith("NNP")
    while (before := first.previous) and before.parent.at >= first.at and _is_part(before, is_name):
        first = before
    if last.at - first.at >= _LONGEST or noun.child("nummod"):
        return None
    words = " ".join(text[first.start : last.end].split())
    if not is_name and first.previous is None and first.token.pos != "name" and words[1:2].islower():
        words = words[0].lower() + words[1:]
    if is_name:
        is_cut_short = any(each.tag.startswith("NNP") for each in noun.children("nmod", "nmod:poss"))
        is_cut_short = is_cut_short or any(each.at < first.at for each in noun.children("compound"))
        return None if is_cut_short else f"the {words}" if noun.has("the") else words
    owner = noun.child("nmod:poss")
    if owner and owner.tag == "PRP$":
        return f"{owner.key} {words}"
    if noun.child("det") or owner:
        is_kind = (
            noun.has("a", "an") and noun.relation.startswith("nsubj") and noun.parent.first_verb.tag != "VBD"
        )
        return None if is_kind else f"the {words}"
    return f"these {words}" if is_plural(noun) else None if noun.child("amod", "nmod", "acl") else words


def _is_part(word: Node, is_name: bool) -> bool:
    if is_name:
        return word.token.pos == "name" and word.relation in ("compound", "amod")
    return word.relation in ("compound", "amod") and word.key not in (
        "many",
        "more",
        "most",
        "other",
        "several",
        "such",
    )


def rivals(noun: Node, comma: Node) -> list[Node]:
    """The other nouns that end at a comma, any of which the words after it might describe."""
    if comma.previous is None:
        return []
    last = comma.previous
    if last.key == ")" and last.at > 2 and last.line[last.at - 2].key == "(":  # An acronym.
        last = last.line[last.at - 3]
    chain = [last]
    while (
        chain[-1].relation in ("flat", "nmod", "conj", "compound", "nummod")
        and chain[-1].parent.at < comma.at
    ):
        chain.append(chain[-1].parent)
    if noun not in chain:
        return chain
    return [each for each in chain if each is not noun and each.relation not in ("flat", "nummod")]
