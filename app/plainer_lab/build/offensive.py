"""Lists the slurs and vulgar words that Plainer never suggests, in every inflection."""

import gzip
import re
from collections.abc import Iterator
from pathlib import Path

import lemminflect

from plainer import paths
from plainer.language.tokens import CONTENT_PARTS
from plainer.lexicon.wordnet import Sense, WordNet
from plainer_lab.sources import read_source

EVERYDAY = frozenset(
    """breasts drunk enlargement erect facial fat gay gays god hemp heroin herpes hiv kill lesbians loin
    menstruation murder naked napalm nappy nazi nazism opiate opium oral orally organ ovary paddy pasty pawn
    penetrate penetration pollock pot revue rum seaman seamen sex sexual slave slope snatch sniper strip
    stroke thrust urine uterus vodka vomit weed womb woody""".split()
)
"""The source blocks these too, but an article may need them."""
INSULTS = frozenset(
    """backward bloody bollocks bugger bum cretin cretinous cripple crippled crock deaf-mute defectives
    deformed dimwit dimwitted dolt dumb dunce dwarf eskimo fatso fatty feeble-minded feebleminded freak gimp
    gook gyp gypsy half-breed half-wit halfwit handicapped hick hillbilly idiocy idiot idiotic illegals
    imbecile imbecility insane lame loony lunatic madhouse madman midget mongol mongolism mongoloid moronic
    mulatto nitwit nutcase nutter oriental pigheaded pig-headed psycho redneck retardation schizo simpleton
    slowness spastic squaw stupidity subnormal tart trannie tranny wacko welsh wetback whacko""".split()
)
"""Words for people that the source and WordNet's labels both miss. The list is model-labelled."""
_LABELS = frozenset({"obscenity", "ethnic slur", "disparagement", "derogation"})
_WARNING = re.compile(
    r"\b(offensive|obscene|vulgar|derogatory|disparaging|pejorative) (term|name|word|slang)"
)


def run(corpora: Path) -> None:
    source = read_source("better-profanity", "profanity_wordlist.txt").lower().splitlines()
    spaced = {" ".join(re.findall("[a-z]+", line)) for line in source if re.fullmatch("[a-z -]+", line)}
    lemmas = (spaced | INSULTS | set(_labelled(WordNet.load()))) - EVERYDAY
    listed = {form.replace("-", " ") for lemma in lemmas for form in _inflections(lemma)} - EVERYDAY
    paths.resource("offensive.txt.gz").write_bytes(gzip.compress("\n".join(sorted(listed)).encode(), mtime=0))
    print(f"{len(listed)} offensive forms")


def _labelled(wordnet: WordNet) -> Iterator[str]:
    """Words that WordNet calls offensive, unless it has seen them used in a harmless sense."""

    def is_offensive(sense: Sense) -> bool:
        return bool(wordnet.usages(sense) & _LABELS or _WARNING.search(sense.definition))

    for pos in CONTENT_PARTS:
        for synset in wordnet.synsets(pos):
            if wordnet.usages(synset) & _LABELS or _WARNING.search(synset.definition):
                for lemma in synset.lemmas:
                    senses = [sense for part in CONTENT_PARTS for sense in wordnet.senses(lemma, part)]
                    if not any(sense.count for sense in senses if not is_offensive(sense)):
                        yield lemma.lower()


def _inflections(lemma: str) -> Iterator[str]:
    yield lemma
    front, space, last = lemma.rpartition(" ")
    listed = lemminflect.getAllInflections(last)
    for forms in listed.values() or [(f"{last}s",)]:
        # A made-up plural may be another word.
        yield from (front + space + form for form in forms if listed or not lemminflect.getAllLemmas(form))
