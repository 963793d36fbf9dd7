"""The rules that every line of the dictionary keeps."""

from collections.abc import Iterator

from plainer.lexicon.wordnet import WordNet
from plainer_lab.dictionary.defining import LONGEST_DEFINITION, DefiningVocabulary
from plainer_lab.dictionary.source import PARTS, Line, numbered_lines, parse_line, split_substitute


def read_checked(wordnet: WordNet) -> tuple[list[Line], list[str]]:
    """The sound lines, and a message with its place for each fault."""
    vocabulary = DefiningVocabulary()
    lines: dict[tuple[str, str, str], Line] = {}
    faults = []
    for place, written in numbered_lines():
        try:
            line = parse_line(written)
        except ValueError as error:
            faults.append(f"{place}: {error}")
            continue
        sense = line.head.lower(), line.pos, line.definition
        found = [*_faults(line, vocabulary, wordnet), *(["the sense comes twice"] if sense in lines else [])]
        faults += [f"{place}: {fault}" for fault in found]
        if not found:
            lines[sense] = line
    return list(lines.values()), faults


def _faults(line: Line, vocabulary: DefiningVocabulary, wordnet: WordNet) -> Iterator[str]:
    if not 0 < len(line.definition.split()) <= LONGEST_DEFINITION:
        yield f"a definition has 1 to {LONGEST_DEFINITION} words"
    if strangers := vocabulary.strangers(line.definition):
        yield f"not in the defining vocabulary: {', '.join(strangers)}"
    if not all(0 < number <= len(wordnet.listings(line.head, PARTS[line.pos])) for number in line.numbers):
        yield "WordNet has no sense of that number"
    if any(split_substitute(each)[0] == line.head for each in line.substitutes):
        yield "a word is no substitute for itself"
