"""Which noun a "who" or a "which" stands for, and what a new sentence calls it."""

from plainer.editing.agreement import is_plural, shown_number
from plainer.editing.mentions import is_a_role, is_particular, named_again, rivals
from plainer.editing.syntax import Node
from plainer.lexicon.wordnet import WordNet

_SENSES = 2
"""A noun's later senses are too rare to judge it by."""
_PEOPLE = frozenset({"i", "we", "he", "she", "they", "people", "police", "staff"})


def classes_of(noun: Node, wordnet: WordNet) -> set[str]:
    return {sense.synset.lexname for sense in wordnet.senses(noun.lemma.lower(), "noun")[:_SENSES]}


def is_person(noun: Node, wordnet: WordNet) -> bool:
    if noun.tag.startswith("NNP"):
        return bool(noun.child("flat")) and not noun.has("the")
    return noun.key in _PEOPLE or is_a_role(noun, wordnet, 1)


def can_act(noun: Node, wordnet: WordNet) -> bool:
    is_named = noun.tag.startswith("NNP")
    return is_named or is_person(noun, wordnet) or "noun.group" in classes_of(noun, wordnet)


def antecedent(clause: Node, link: Node, wordnet: WordNet) -> Node | None:
    """The one noun before the link that agrees with it in number, and in being a person or not."""
    edge = clause.phrase()[0]
    edge = edge.previous if edge.previous and edge.previous.key == "," else edge
    plural = shown_number(clause.first_verb) if link is clause.subject else None

    def fits(noun: Node) -> bool:
        is_bare_name = noun.tag == "NNP" and not noun.child("flat")
        is_right_kind = (link.key != "which") == is_person(noun, wordnet)
        return (
            noun.tag.startswith("NN")
            and plural in (None, is_plural(noun))
            and (is_right_kind or is_bare_name or link.key not in ("who", "whom", "which"))
        )

    if clause.parent.has("&") or any(each.has("&") for each in clause.parent.children("conj")):
        return clause.parent
    nouns = rivals(clause.parent, edge)
    if (clause.parent.tag.startswith("NN") and any(each.parent is clause.parent for each in nouns[-1:])) or (
        edge.previous and clause.parent in (edge.previous, edge.previous.parent)
    ):
        nouns.append(clause.parent)
    fitting = {noun for noun in nouns if fits(noun) and noun.relation not in ("flat", "compound")}
    # Of "questions for the council, which sold it", only the council can sell.
    actors = {noun for noun in fitting if can_act(noun, wordnet)}
    fitting = (
        actors if actors == {clause.parent} and link is clause.subject and clause.child("obj") else fitting
    )
    return fitting.pop() if len(fitting) == 1 else None


def pointed_at(text: str, noun: Node) -> str | None:
    """ "This decree", "these contracts", "the council", or a name."""
    if noun.tag.startswith("NNP") or noun.has("the") or not is_particular(noun) or noun.child("conj"):
        return named_again(text, noun)
    if not noun.tag.startswith("NN") or noun.key.endswith(("body", "one", "thing")):
        return None
    first = noun
    while (before := first.previous) and before.relation == "compound" and before.tag == "NN":
        first = before
    first = noun if first.previous and first.previous.key in ("-", "–") else first
    return f"{'these' if is_plural(noun) else 'this'} {text[first.start : noun.end]}"


def subject_once_more(text: str, clause: Node, wordnet: WordNet) -> str | None:
    """For the sentence straight after, where a pronoun is taken for the subject before."""
    subject = clause.subject
    if subject is None or subject.at > clause.at or clause.child("expl"):
        return None
    if subject.key in ("this", "that", "these", "those"):
        return "they" if subject.key in ("these", "those") else "it"
    if subject.has("one") and subject.tag == "NN":
        return f"the {subject.key}"
    if not is_particular(subject):
        return None
    if subject.tag == "PRP" and not subject.child("conj"):
        return named_again(text, subject)
    if is_plural(subject) or subject.child("conj"):
        has_speaker = any(each.key in ("i", "we") for each in (subject, *subject.children("conj")))
        return "we" if has_speaker else "they"
    if subject.tag == "NNP" and (rest := subject.children("flat")) and not subject.has("the"):
        return named_again(text, subject) or text[subject.start : rest[-1].end]
    if subject.tag.startswith("NNP") or not classes_of(subject, wordnet).isdisjoint(
        ("noun.person", "noun.group")
    ):
        return named_again(text, subject)
    return "it" if shown_number(clause.first_verb) is not True else "they"
