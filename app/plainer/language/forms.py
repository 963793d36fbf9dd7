"""The forms of a single word, from lemminflect's tables and, for words that they lack, the regular rules."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from plainer.lexicon.spellings import Variety
from plainer.lexicon.word_forms import listed_inflections, listed_lemmas

_CACHED_WORDS = 20_000
_ATTESTED = 2.0
"""A Zipf frequency. Rarer spellings may be slips."""
_NEVER_PLURAL = 2.2
"""In Zipf units: "bleedings" is this much rarer than "bleeding", and "warnings" is not."""

# Where the tables' first choice is archaic, belongs to another sense, or is missing.
_VERB_CORRECTIONS: dict[str, dict[str, tuple[str, ...]]] = {
    "bear": {"VBN": ("borne", "born")},
    "bid": {"VBD": ("bid", "bade"), "VBN": ("bid", "bidden")},
    "broadcast": {"VBD": ("broadcast",)},
    "fit": {"VBD": ("fitted",)},
    "forecast": {"VBD": ("forecast",)},
    "get": {"VBN": ("gotten", "got")},
    "lie": {"VBN": ("lain", "lied")},
    "knit": {"VBD": ("knitted", "knit"), "VBN": ("knitted", "knit")},
    "prove": {"VBN": ("proved", "proven")},
    "quit": {"VBN": ("quit",)},
    "spring": {"VBN": ("sprung",)},
    "sting": {"VBG": ("stinging",)},
    "swell": {"VBN": ("swollen", "swelled")},
    "wake": {"VBN": ("woken",)},
}
# Verbs in their own right that are also the past of a commoner one. The rest, like "lay", lead as verbs.
_USUALLY_PAST = frozenset({"bound", "fell", "found", "saw"})
_PLURALS = {"person": "people", "someone": "people", "somebody": "people", "one": "ones"}
_NEVER_COUNTED = frozenset(
    """advice baggage beef cash clothing damage equipment evidence fun furniture garbage harm homework
    housework housing information jewellery jewelry knowledge luck luggage machinery money music news
    permission pollution progress proof research rubbish scenery software stuff traffic transport trash
    vandalism violence weather wildlife""".split()
)
_SAME_IN_PLURAL = frozenset({"aircraft", "fish", "help", "offspring", "reindeer", "spacecraft", "staff"})
_ALWAYS_PLURAL = frozenset(
    """belongings cattle clothes earnings goods jeans outskirts people police scissors surroundings thanks
    trousers""".split()
)
_PLURAL_IN_LOOKS = frozenset(
    "athletics economics electronics gymnastics mathematics maths means physics".split()
)
_IRREGULAR_DEGREES = {
    "badly": ("worse", "worst"),
    "early": ("earlier", "earliest"),
    "far": ("further", "furthest"),
    "few": ("fewer", "fewest"),
    "little": ("smaller", "smallest"),
    "many": ("more", "most"),
    "quiet": ("quieter", "quietest"),
}
_ONLY_WITH_MORE = frozenset(
    "apt bitter eager ill just like likely prone proper real right slender sober tender wrong".split()
)
_NUMBERS = re.compile(
    r"\d[\d,.]*|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(twen|thir|for|fif|six"
    r"|seven|eigh|nine)ty(-\w+)?|hundred|thousand|million|few|several"
)
_SHORT_ADJECTIVE = re.compile(r"[^aeiou]*([aeiou]+y?|y)[^aeiouy]*e?|.*(y|le|ow|er)")
_ENDS_IN_SHORT_SYLLABLE = re.compile(r"(qu|[^aeiou])*[aeiou][^aeiouwxy]")


@lru_cache(maxsize=_CACHED_WORDS)
def readings(word: str) -> Mapping[str, tuple[str, ...]]:
    """A word's lemmas under each of NOUN, VERB, ADJ and ADV that it can be. Empty if it is unlisted."""
    return listed_lemmas(word)


@lru_cache(maxsize=_CACHED_WORDS)
def _table(lemma: str) -> Mapping[str, tuple[str, ...]]:
    listed = listed_inflections(lemma)
    table = {tag: plain for tag, forms in listed.items() if (plain := tuple(filter(str.isalpha, forms)))}
    if "VBD" in table:
        participles = table.get("VBN", table["VBD"])
        # A participle that is only a rarer form of the past ("blent", "lighted") gives way to the usual one.
        is_past = participles[0] in table["VBD"] or participles[0].endswith("led")
        table["VBN"] = table["VBD"] if is_past else participles
    if "VB" in table:
        table["VBP"] = listed["VBP"] if lemma == "be" else (lemma,)
    return table | _VERB_CORRECTIONS.get(lemma, {})


@lru_cache(maxsize=_CACHED_WORDS)
def possible_tags(word: str) -> frozenset[str]:
    return frozenset(
        tag for lemma in lemmas_of(word) for tag, forms in _table(lemma).items() if word in forms
    )


def lemmas_of(word: str) -> set[str]:
    """In any part of speech."""
    return {lemma for found in readings(word).values() for lemma in found}


def verb_lemma(word: str) -> str:
    return readings(word).get("VERB", (word,))[0]


def verb_form(word: str, tag: str, variety: Variety = "us", *, is_lemma: bool = False) -> str:
    """A verb, given in any form, under a Penn tag. "found" is a form of "find" unless `is_lemma`."""
    lemmas = readings(word).get("VERB", ())
    if not lemmas:
        # The tables have "flavour" as a noun only, but people write "flavoured".
        is_new = not readings(word) or _zipf(regular_verb(word, "VBD")) >= _ATTESTED
        is_new &= word.isalpha() and len(word) > 2
        return _unlisted_verb(word, tag) if is_new else word
    if word in lemmas and (is_lemma or word == lemmas[0]):  # "feed" is hardly ever the past of "fee".
        lemmas = (word,)
    if tag in ("VB", "VBP"):
        return word if word in lemmas else lemmas[0]
    if any(word != lemma and word in _table(lemma).get(tag, ()) for lemma in lemmas):
        return word
    lemma = word if word in lemmas and word not in _USUALLY_PAST else lemmas[0]
    if lemma in ("can", "may", "must", "ought", "shall", "will"):
        return _table(lemma)["VBD"][0] if tag == "VBD" else word
    forms = _table(lemma).get(tag) or (regular_verb(lemma, tag),)
    if (lemma, tag, variety) == ("get", "VBN", "uk"):
        return "got"
    if lemma.endswith("l") and len(forms) > 1 and not lemma.endswith(("ll", "ol", "pel")):
        return max(forms, key=len) if variety == "uk" else min(forms, key=len)
    return forms[0]


def _unlisted_verb(word: str, tag: str) -> str:
    for prefix in ("re", "un", "mis", "out", "over", "under", "pre", "co"):
        stem = word.removeprefix(prefix)
        if stem != word and len(stem) > 2 and "VERB" in readings(stem):
            return prefix + verb_form(stem, tag)
    # Without a table there is no telling what an inflected word's stem is, so it stays as given.
    inflected = re.search(r"([^e]ed|...ing|[^su]s)$", word)
    return word if inflected or tag in ("VB", "VBP") else regular_verb(word, tag)


def regular_verb(lemma: str, tag: str) -> str:
    if tag == "VBZ":
        return _with_s(lemma)
    stem = lemma + lemma[-1] if _ENDS_IN_SHORT_SYLLABLE.fullmatch(lemma) else lemma
    if tag == "VBG":
        return re.sub(r"(?<![eoy])e$", "", re.sub("ie$", "y", stem)) + "ing"
    return re.sub(r"(?<=[^aeiou])y$", "i", stem).removesuffix("e") + "ed"


def _with_s(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def is_plural(word: str) -> bool:
    if word in _ALWAYS_PLURAL or word in _PLURAL_IN_LOOKS:
        return word in _ALWAYS_PLURAL
    if lemmas := readings(word).get("NOUN"):
        return word not in _NEVER_COUNTED and any(
            lemma != word and word in (*_table(lemma).get("NNS", ()), _with_s(lemma)) for lemma in lemmas
        )
    return bool(re.search(r"[^siu]s$", word))


def is_never_counted(word: str) -> bool:
    """True of a noun that cannot follow "a"."""
    if word.endswith(("ing", "ness")):
        return word in _NEVER_COUNTED or _zipf(word) - _zipf(_with_s(word)) > _NEVER_PLURAL
    return word in _NEVER_COUNTED


def is_amount(words: Sequence[str]) -> bool:
    """True of a phrase that has its own number, such as "two weeks" and "every three months"."""
    return len(words) > 1 and is_plural(words[-1]) and any(map(_NUMBERS.fullmatch, words[:2]))


@lru_cache(maxsize=_CACHED_WORDS)
def plural(word: str) -> str:
    """The word itself if it is plural already, is not a noun, or has no plural in ordinary use."""
    if word in _PLURALS:
        return _PLURALS[word]
    if word in _NEVER_COUNTED or word in _SAME_IN_PLURAL or is_plural(word) or not word[-1:].isalpha():
        return word
    forms = _table(word).get("NNS")
    if forms is None:
        return word if readings(word) else _with_s(word)
    if word in forms and readings(word).keys() == {"NOUN"}:
        # The tables allow "educations" and lack "casinos". How often people write the plural decides.
        counted = next((form for form in forms if form != word), _with_s(word))
        return counted if _zipf(word) - _zipf(counted) < (1 if forms[0] == word else 2) else word
    return forms[0]


def singular(word: str) -> str:
    if word == "people":
        return "person"
    if word.endswith("ves") and word[:-3] + "f" in readings(word).get("NOUN", ()):
        return word[:-3] + "f"
    if word in _ALWAYS_PLURAL or not is_plural(word):
        return word
    lemmas = readings(word).get("NOUN")
    if not lemmas:
        return word if readings(word) else re.sub(r"(?<=[sxh])es$|s$", "", re.sub(r"ies$", "y", word))
    # The tables list a plural first when it is a word in its own right, such as "data".
    return lemmas[0]


def _zipf(word: str) -> float:
    from wordfreq import zipf_frequency

    return float(zipf_frequency(word, "en"))


def positive(word: str) -> str:
    """An adjective or adverb without its -er or -est."""
    found = readings(word)
    lemmas = found.get("ADJ") or found.get("ADV") or (word,)
    return word if word in lemmas else lemmas[0]


def graded(word: str, *, superlative: bool) -> str | None:
    """The one-word comparative or superlative, or None for a word that takes "more" and "most"."""
    lemma = positive(word)
    if lemma in _IRREGULAR_DEGREES:
        return _IRREGULAR_DEGREES[lemma][superlative]
    if word in ("less", "least", "more", "most"):
        return (("less", "least") if word[0] == "l" else ("more", "most"))[superlative]
    table = _table(lemma)
    forms = table.get("JJS" if superlative else "JJR") or table.get("RBS" if superlative else "RBR")
    if not forms or lemma in _ONLY_WITH_MORE or (lemma.endswith("ly") and "JJ" not in table):
        return None
    if word == lemma and not _SHORT_ADJECTIVE.fullmatch(lemma):
        return None
    ending = "st" if superlative else "r"
    return lemma + ending if lemma.endswith("e") else forms[0]  # The tables have "trueer".
