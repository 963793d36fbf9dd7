"""Takes out a word, aside, sentence or paragraph, and closes the gap."""

import re

from plainer.article.edits import Edit
from plainer.editing.agreement import BE, HAVE, SUBJECT_PRONOUNS
from plainer.editing.capitals import capitalised
from plainer.editing.indefinite import article_before, mended_article
from plainer.editing.particles import PREPOSITIONS
from plainer.language import forms
from plainer.language.sentences import find_sentences

_REACH = 300
"""Characters either side that can bear on the mending."""
_SPACES = " \t\u00a0\u202f"
_PAIRS = {"(": ")", "[": "]", "“": "”", "‘": "’", '"': '"', "'": "'", "*": "*", "_": "_", "`": "`"}
_PAIRED_MARK = re.compile(r"[()“”\"]|\*+|(?<!\w)['‘](?=[^\W\d])|(?<=\S)['’](?!\w)")
_LINK_ADDRESS = re.compile(r"\([^()\s]{0,2000}\)")
_LINE_OPENING = re.compile(r"(?:^|\n)[ \t]*((?:[-*+•◦▪>]|#{1,6}|\d{1,3}[.)])[ \t]+)?\Z")
_PAUSE_BEFORE = re.compile(r"\s*(,|;|:|—|–|--|(?<=\s)-)\Z")
_PAUSE_AFTER = re.compile(r"(,|;|:|—|–|--|-(?=\s))")
_STOP = re.compile(r"[.!?…;:)\]”]|[\"’'](?!\w)|\n|\Z")
_DETERMINERS = frozenset("a an her his its my our some the their these those very your".split())
_DEGREE_WORDS = frozenset("extremely fairly highly quite rather relatively somewhat very".split())
_TWO_WORDS_BEFORE = re.compile(r"(?:\b(\w+) )?\b(\w+) \Z")
_OPENING_WORD = re.compile(r"(?:^|[\n“\"]|[.!?,] )(\w+) \Z")
_INTRODUCERS = PREPOSITIONS | set(
    "although because before during if once since though unless when while".split()
)
_CONNECTIVES = frozenset("however moreover nevertheless therefore though too which who whose where".split())


def removal(text: str, start: int, end: int) -> Edit:
    """Remove the span, and mend the spacing, punctuation, capitals and a/an around it."""
    chosen = text[start:end]
    if not chosen.strip():
        return Edit(start, end, "")
    start, end = end - len(chosen.lstrip()), start + len(chosen.rstrip())
    is_attached = text[start - 1 : start].isalnum() or (text[end - 1 : end + 1].isalnum() and end < len(text))
    if is_attached and text[start].isalnum():
        return Edit(start, end, "")  # Part of a word.
    start, end = _with_wrapping(text, start, end)
    start = _with_preposition(text, _with_degree_word(text, start, end), end)
    first = max(0, start - _REACH)
    before, after = text[first:start], text[end : end + _REACH]
    left, right = _mended(before, text[start:end], after)
    # Only the ends that touch the gap have changed.
    kept_left = _shared_length(before, left)
    kept_right = _shared_length(after[::-1], right[::-1])
    return Edit(
        first + kept_left, end + len(after) - kept_right, left[kept_left:] + right[: len(right) - kept_right]
    )


def _shared_length(old: str, new: str) -> int:
    return next(
        (at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new))
    )


def _with_wrapping(text: str, start: int, end: int) -> tuple[int, int]:
    """Widen to the possessive, and to brackets, quotation marks or emphasis that would be left empty."""
    if possessive := re.match(r"['’][sS]\b", text[end : end + 3]):
        end += possessive.end()
    while start and end < len(text) and _PAIRS.get(text[start - 1]) == text[end]:
        start, end = start - 1, end + 1
        if text[start] == "[" and (address := _LINK_ADDRESS.match(text, end)):
            end = address.end()
    return start, end


def _with_degree_word(text: str, start: int, end: int) -> int:
    """Where the removal starts, once it takes in the "very" or "the most" that would be left stranded."""
    found = _TWO_WORDS_BEFORE.search(text, max(0, start - 60), start)
    if (
        not found
        or not _can_be_adjective(text[start:end])
        or re.match(r",|\s+(and|or)\s", text[end : end + 6])
    ):
        return start
    lead, word = (found[1] or "").lower(), found[2].lower()
    is_adverb = word in ("less", "more", "most") or forms.readings(word).keys() == {"ADV"}
    return found.start(2) if word in _DEGREE_WORDS or (is_adverb and lead in _DETERMINERS) else start


def _with_preposition(text: str, start: int, end: int) -> int:
    """Where the removal starts, once it takes in the "On" of "On average, they won"."""
    found = _OPENING_WORD.search(text, max(0, start - 20), start)
    following = re.match(r", (\w+)", text[end : end + 30])
    if not found or not following or found[1].lower() not in PREPOSITIONS:
        return start
    opens_subject = following[1].lower() in _DETERMINERS | SUBJECT_PRONOUNS | {"it", "there", "you"}
    return found.start(1) if opens_subject or not _can_be_adjective(text[start:end]) else start


def _mended(before: str, gone: str, after: str) -> tuple[str, str]:
    """What should stand on each side of the gap."""
    closers, openers = _unpaired(gone)
    line = _LINE_OPENING.search(before)
    if line and re.match(r"[ \t]*(\n|\Z)", after) and not (closers or openers):
        return _without_line(before[: line.start() + line[0].startswith("\n")], after.lstrip(_SPACES))
    if re.search(r"\w-\Z", before):
        return before[:-1], after
    if re.match(r"-\w", after):
        left, right = before, after[1:]
    elif _opens_sentence(before, gone):
        left, right = _at_opening(before, gone, after, closers)
    else:
        left, right = _inside_sentence(before, gone, after, closers)
    if gone.lstrip("".join(_PAIRS))[:1].isupper() and _opens_sentence(before, gone):
        right = capitalised(right[:30]) + right[30:] if re.match(r"[^\w\n]{0,4}\w", right) else right
    right = right if right.startswith(openers) else openers + right  # A speech may open each paragraph.
    if (article := article_before(left, len(left))) and re.match(r"[^\w\n.,;:]{0,4}\w", right):
        old = left[article.start : article.end]
        left = (
            left[: article.start]
            + mended_article(old, right, in_capitals=gone.isupper())
            + left[article.end :]
        )
    return left, right


def _unpaired(gone: str) -> tuple[str, str]:
    """The closing and opening marks in `gone` whose partners stay in the article."""
    closers, openers = "", list[str]()
    for mark in _PAIRED_MARK.finditer(gone):
        sign = mark[0]
        earlier = gone[mark.start() - 1] if mark.start() else " "
        following = gone[mark.end() : mark.end() + 1] or " "
        if sign[0] == "*" and earlier.isspace() and following.isspace():
            continue  # A bullet.
        if sign in "(“‘" or (sign not in ")”’" and earlier in ' \n(“"' and not following.isspace()):
            openers.append(sign)
        elif sign in "'’" and earlier.isalnum():  # It may be the apostrophe of "the workers’ pay".
            openers = openers[:-1] if openers[-1:] in (["'"], ["‘"]) else openers
        elif openers:
            openers.pop()
        elif sign != ")" or mark.start() > 2:  # "1)" numbers an item.
            closers += sign
    return closers, "".join(openers)


def _without_line(before: str, after: str) -> tuple[str, str]:
    left, right = before.rstrip("\n"), after.lstrip("\n")
    gap_before, gap_after = before[len(left) :], after[: len(after) - len(right)]
    if not left:
        return gap_before if right else "", right
    return left + (max(gap_before, gap_after) if right else gap_after), right


def _opens_sentence(before: str, gone: str) -> bool:
    earlier = before.rstrip("".join(_PAIRS) + _SPACES)
    if not earlier or _LINE_OPENING.search(before.rstrip("".join(_PAIRS))):
        return not gone[0].islower() or not earlier.endswith("\n") or not earlier[-2:-1].isalnum()
    if re.search(r"[\s(][“‘\"]\Z", before):
        return True
    if not re.search(r"[.!?…][”’\"')\]*_]*\s+[(*_]*\Z", before):
        return False
    return find_sentences(before + gone[:30])[-1].start >= len(earlier) or gone[-1] in '.!?”"'


def _at_opening(before: str, gone: str, after: str, closers: str) -> tuple[str, str]:
    ends_sentence = bool(re.search(r"[.!?…]\W*\Z", gone))
    right = after if ends_sentence else re.sub(r"\A\s*([.!?…]+|,|;|:|—|–|--)", "", after)
    if not ends_sentence and right == after:
        right = re.sub(r"\A\s+(and|or)\s", "", right)
    if closers or re.match(r"[ \t]*(\n|\Z)|[”’\")\]]", right):
        if _LINE_OPENING.search(before) and not closers:
            return _without_line(before, right.lstrip(_SPACES))
        if closers and before.endswith(tuple(_PAIRS)):
            return before[:-1], right.lstrip(_SPACES)
        return before.rstrip(_SPACES) + closers, right
    return before, right.lstrip(_SPACES)


def _inside_sentence(before: str, gone: str, after: str, closers: str) -> tuple[str, str]:
    left, right = before.rstrip(_SPACES), after.lstrip(_SPACES)
    space = before[len(left) :] or after[: len(after) - len(right)]
    pause_before, pause_after = _PAUSE_BEFORE.search(left), _PAUSE_AFTER.match(right)
    bare_left = left[: pause_before.start()] if pause_before else left
    if closers:
        return (left if _STOP.match(right) is None else bare_left) + closers, after
    if re.search(r"(?:[(\[“‘]|(?<!\S)[\"'*_]+)\Z", before):
        return before, right[pause_after.end() :].lstrip(_SPACES) if pause_after else right
    if _STOP.match(right) or re.match(r"[*_]+(?![\w*_])", right):
        if right[:1] in ("", "\n") and gone[-1].isalnum() and not pause_before:
            return left, right
        stop = re.search(r"[.!?]\Z", gone) if right[:1] in ("", "\n", "”", '"') else None
        left = re.sub(r",?\s+(and|or|but)\Z", "", bare_left)
        return left + (stop[0] if stop else ""), right.removeprefix(".") if left.endswith(".") else right
    if pause_after:
        bare_right = right[pause_after.end() :].lstrip(_SPACES)
        if pause_before and pause_before[1] == pause_after[1]:
            if _last_word(bare_left) in ("and", "but", "or"):
                return bare_left + " ", bare_right
            if pause_after[1] == ";" or (pause_after[1] == "," and _keeps_comma(bare_left, gone, bare_right)):
                return left, right[1:]
            return bare_left + " ", bare_right
        if pause_before:
            return (left + space, bare_right) if pause_after[1] == "," else (bare_left, after)
        is_list = pause_after[1] == "," and not _STOP.match(bare_right)
        is_repeated = _first_word(bare_right) == gone.lower()
        if is_list and (is_repeated or _last_word(left) in _DETERMINERS | BE | PREPOSITIONS | {"but"}):
            return left + " ", bare_right
        return re.sub(r",?\s+(and|or)\Z", "", left), after
    if gone[-1] in ".!?" and right[0].isupper():
        return bare_left + gone[-1] + " ", right
    return _between_words(left, gone, right) or (left + ("" if left.endswith("\n") else space or " "), right)


def _between_words(left: str, gone: str, right: str) -> tuple[str, str] | None:
    """Drops the "and" or the comma that tied `gone` to a word like it, if there is one."""
    last, following = _last_word(left), _first_word(right)
    if following in ("and", "or") and not right.startswith(",", len(following)):
        rest = right[len(following) :].lstrip(_SPACES)
        is_first = last in _DETERMINERS | BE | PREPOSITIONS or left.endswith(("—", "–", ":"))
        is_first |= _is_only_adjective(last) and _is_noun(gone)
        if is_first or (_can_be_adjective(gone) and _can_be_adjective(_first_word(rest))):
            return left + " ", rest
        if pause := _PAUSE_BEFORE.search(left):
            return left[: pause.start()] + " ", right
    if joint := re.search(r"(?:,|\s+(?:and|or))\Z", left):
        earlier = left[: joint.start()]
        are_adjectives = _can_be_adjective(gone) and _can_be_adjective(_last_word(earlier))
        if are_adjectives and (following in PREPOSITIONS or _is_in_noun_phrase(earlier)):
            return earlier + " ", right
    return None


def _last_word(text: str) -> str:
    found = re.search(r"\w*\Z", text[-30:])
    return found[0].lower() if found else ""


def _first_word(text: str) -> str:
    found = re.match(r"\s*(\w*)", text)
    return found[1].lower() if found else ""


def _can_be_adjective(word: str) -> bool:
    key = word.lower().strip("*_").rpartition("-")[2]
    parts = forms.readings(key)
    return "ADJ" in parts or key.endswith(("ed", "ing")) or (not parts and key.endswith(("al", "ic", "y")))


def _is_only_adjective(word: str) -> bool:
    return _can_be_adjective(word) and "NOUN" not in forms.readings(word)


def _is_noun(word: str) -> bool:
    return forms.readings(word.lower()).keys() == {"NOUN"}


def _is_in_noun_phrase(left: str) -> bool:
    """True after "a grey, cold", but not after "In general"."""
    words = re.findall(r"[\w-]+", left[-80:].lower())[:-1]
    while words and words[-1] not in _DETERMINERS | PREPOSITIONS and _can_be_adjective(words[-1]):
        words.pop()
    return bool(words) and words[-1] in (_DETERMINERS | PREPOSITIONS) - {"at", "for", "in"}


def _keeps_comma(left: str, gone: str, right: str) -> bool:
    """Whether one of the two commas around `gone` had another job: in a list, or between clauses."""
    following, opening = _first_word(right), _first_word(gone)
    if following in SUBJECT_PRONOUNS | {"but", "so", "yet", "it", "there", "which", "who"} or not following:
        return True
    if following in BE | HAVE | {"and", "or"} or forms.possible_tags(following) & {"VBD"}:
        return False
    clause = re.split(r"[.!?;:]\s|\n", left)[-1]
    if following in _DETERMINERS or (_first_word(clause.lstrip('“"')) in _INTRODUCERS and "," not in clause):
        return opening not in _CONNECTIVES or _last_word(left) not in BE | HAVE
    is_item = opening not in _CONNECTIVES | _DETERMINERS and not opening.endswith("ly")
    return is_item and re.match(r"(?:[\w-]+ ){0,2}[\w-]+(?:,| and | or )", right) is not None
