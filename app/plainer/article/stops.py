"""Tells the full stops that end a sentence from those of abbreviations, labels and speech."""

import re

CLOSERS = "\"'”’»)]*_"
_RAISED = "⁰¹²³⁴-⁹"
NOTE_MARK = (
    rf"[{_RAISED}†‡]++(?:[,˒⁻–-][{_RAISED}]++)*+"
    r"|\[(?:\^[^\]\s]{1,40}|(?:note |nb )?\d{1,3}(?:[,–-] ?\d{1,3}){0,9}|[a-z]|[ivx]{2,4}"
    r"|[a-z ]{1,30}(?:needed|\?|verification)|edit|dubious[ –a-z]{0,12})\]"
)
"""A pattern for the mark of a footnote or a source, such as ¹, [3] or [citation needed]."""

# A PDF's raised figures arrive on the line, as in "dance.12 Ants".
STOP = re.compile(
    rf"(?<![.!?…])([.!?…]++)(?:(?<=[a-z]{{4}}\.)\d{{1,3}}(?= [A-Z][a-z])"
    rf"|(?:[{re.escape(CLOSERS)}]|{NOTE_MARK})*+)\s++"
)
_LAST_WORD = re.compile(r"(?:\w+['’](?=[a-z]{1,2}$))?[\w.]*$")
_NEXT_WORD = re.compile(r"[\"'“‘«(\[*_]{0,4}(\w{0,20})")
_DOTTED = re.compile(r"(?:[a-z]{1,2}\.)+[a-z]|[a-z]")
_NO_VOWEL = re.compile(r"[B-DF-HJ-NP-TV-Z][b-df-hj-np-tv-xz]{1,4}")
_QUERY = re.compile(r"\[[a-z ]{1,30}$")

TITLES = frozenset(
    "mr mrs ms mx dr drs prof profs rev revd fr gen col lt lieut sgt cpl pte pvt capt cmdr cdr adm maj brig "
    "gov sen rep pres hon rt messrs mme mlle msgr mgr cllr cllrs coun ald insp supt det const asst atty amb "
    "mt vs v cf e.g i.e viz".split()
)
"""These stand before a name or number, and so never end a sentence."""
_BEFORE_NUMBERS = frozenset(
    "no nos fig figs vol vols p pp ch chap art sec sect para paras reg sch eq ref approx ca est ext tel max "
    "min jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur thurs fri sat sun".split()
)
# These end a sentence only when a word that is never a name comes next.
_ABBREVIATIONS = frozenset(
    "etc inc ltd co corp bros jr sr st ste ave rd blvd dept univ govt assn assoc inst hosp esq al ft "
    "oz lb lbs tsp tbsp incl excl esp".split()
)
OPENERS = frozenset(
    "a after all also although an and as at because before both but by during each even every for "
    "from he her here his how however i if in it its later many meanwhile most my no now of on one "
    "our she since so some still such that the their then there these they this those though to today "
    "we what when where while who why with yet you your".split()
)
_SAYING = (
    "(?:add|answer|ask|bark|beam|bellow|boom|call|cheer|chant|croak|demand|exclaim|explain|gasp|groan|growl|"
    "grunt|hiss|howl|insist|interrupt|laugh|moan|murmur|mutter|order|pant|plead|protest|repeat|respond|roar|"
    "scream|screech|shout|shriek|sigh|snarl|sneer|snort|squeak|squeal|stammer|suggest|wail|warn|whimper|"
    "whisper|wonder|yell|yelp)(?:ed|e?s)|(?:agree|announce|chuckle|continue|declare|[ei]nquire|giggle|grumble|"
    "joke|mumble|tease|urge|whine)[ds]|(?:cr|repl|quer)ie[ds]|(?:begg|snapp|sobb)ed|begs|snaps|sobs|said|says|"
    "told|tells|thought|thinks|wrote|writes|sang|sings"
)
_SPEAKER = re.compile(
    rf"(?!(?:The|An?|He|She|It|They|We|Then|Nobody|No)\b)(?:[A-Z][\w’'-]{{0,30}}\.?\s(?:and\s|\w+(?<=ly)\s)?){{1,4}}"
    rf"(?:(?<=[’']s\s)[a-z]{{1,20}}\s)?(?:had\s)?(?:{_SAYING})\b(?!\s(?:nothing|that|no\b)|[,:]\s[\"“‘])"
)


def ends_sentence(text: str, stop: re.Match[str]) -> bool:
    """`stop` is a match of `STOP` in the text."""
    next_word = _NEXT_WORD.match(text, stop.end())
    following = next_word[1] if next_word else ""
    last_word = _LAST_WORD.search(text, max(0, stop.start() - 20), stop.start())
    word = last_word[0] if last_word else ""
    key = word.lower()
    if following[:1].islower():
        # Text typed without capitals still has full stops.
        is_plain_stop = stop[0].rstrip() == "." and word.isalpha() and len(word) > 3
        return is_plain_stop and key not in TITLES | _ABBREVIATIONS | _BEFORE_NUMBERS
    if stop[1] != ".":
        after = text[stop.end(1)]
        if after == "]" and _QUERY.search(text, max(0, stop.start() - 31), stop.start()):
            return False
        return not (after in "\"'”’»" and _SPEAKER.match(text, stop.end()))
    if key in TITLES or (key in _BEFORE_NUMBERS and following[:1].isdigit()):
        return False
    if key in _ABBREVIATIONS or _DOTTED.fullmatch(key) or _NO_VOWEL.fullmatch(word):
        is_label = len(word) == 1 and _heads_line(text, stop.start() - 1)
        return following.lower() in OPENERS and not text.startswith(".", stop.end() + 1) and not is_label
    is_label = word.replace(".", "").isdigit() or not key.strip("ivx")
    return not (word and is_label and _heads_line(text, stop.start() - len(word)))


def _heads_line(text: str, at: int) -> bool:
    before = text[max(0, at - 17) : at].rstrip(" \t")
    return before.endswith(("\n", "\r")) or (not before and at < 17)
