"""Other ways to give a bound, a condition, a hedge, a duty or a frequency.

Each has other uses, so none is a fact that must be kept. But it accounts for one that the other side states.
The patterns match look-up keys joined by spaces. `#` stands for an amount, and `…` for a few words.
"""

import re
from collections import Counter
from functools import cache

from plainer.advice.facts.sides import Side
from plainer.advice.facts.wording import Fact

_NOT = r"(?:not|n't|no|never|cannot|nobody|nothing|none)"
_LESS = "(?:less|fewer|small|low|short|young|cheap|light|cold|slow)"
_REPORTED = (
    r"sa(?:y|ys|id)|thinks?|thought|believ\w+|report\w*|rumou?r\w*|claim\w*|suggest\w*|alleg\w+|suspect\w*"
)
_EITHER_WAY = {
    "at least": rf"{_NOT} … (?:less than|fewer than|under|below)|# (?:and (?:over|above)|plus|\+)"
    r"|at a minimum",
    "at most": rf"{_NOT} … (?:\w+er than|more than|over|above|exceed\w*|beyond)"
    r"|as (?:many|much|long|high) as #"
    r"|capped|limit\w*|no later than|in the (?:next|first) #|inside #|at least every",
    "more than": rf"(?!{_LESS})\w+er than #|(?:beyond|past|top(?:s|ped|ping)?|surpass\w+) #",
    "less than": rf"{_LESS}\w* than #|(?:beneath|inside|short of) #|under-\d+s?",
    "about": r"# or so|estimat\w+|approximate|or thereabouts|more or less",
    "nearly": r"just (?:under|short of)|all but|virtually|not quite",
    "no later than": rf"by|within|at least … before|{_NOT} … (?:after|later)|deadline",
    "no earlier than": rf"or later|{_NOT} … (?:before|until)|on or after",
    "if": r"whether|depend\w*|subject to|(?:contingent|conditional) (?:up)?on|assuming|in (?:which|that) case"
    r"|in case|otherwise|conditions?|provided|providing|but for|without|were it|unless",
    "unless": r"except|barring|without|in the absence of|otherwise|must … or|until",
    "except": rf"save|all but|but {_NOT}|only|bar|barring|excluding|besides|aside from|exception\w*|unless",
    "only": r"just|mere(?:ly)?|alone|purely|simply|sole|(?:nothing|none) (?:but|other than|more than)"
    rf"|{_NOT} … (?:unless|until|except)|(?:limited|restricted|confined|reserved|earmarked) (?:to|for)",
    "until": rf"pending|up to|for now|{_NOT} … before|before … must|must first|first",
    "may": r"risk\w*|chance|possibilit\w+|potential|(?:not|n't|cannot) (?:be )?ruled? out|allow\w*"
    r"|permi(?:t|ss)\w*"
    r"|able|free to|at liberty|entitled",
    "probably": r"expect\w*|likelihood|good chance|chances are|presumabl\w|set to|odds|forecast|predict\w*"
    r"|likely",
    "allegedly": rf"{_REPORTED}|appear\w*|look(?:s|ed)?|feels?|as (?:if|though)|ostensibl\w|apparent"
    r"|purported\w*"
    r"|seeming\w*|supposed|according",
    "must": r"requir\w+|oblig\w+|necess\w+|shall|forc(?:ed|es|ing)|imperative|unavoidable|duty-bound"
    r"|bound to|need(?:s|ed)?|essential|compelled|duty"
    r"|no (?:choice|alternative|option)|prohibit\w*|forbid\w*|banned|not (?:allowed|permitted)|may not|got to"
    r"|(?:unlawful|illegal)",
    "need not": r"need not|need\w*|excus\w+|reliev\w+|exception|oblig\w+|(?:un)?necess\w+|bound|requir\w+"
    r"|waive\w*|exempt\w*|optional|voluntary|free"
    r"|without|unless",
    "should": r"advis\w+|advice|recommend\w*|best|urg(?:e|es|ed)|good idea|suggest\w*|supposed to|meant to",
    "always": r"every time|all the time|all along|forever|for ever|constant\w*|necessarily|whenever",
    "usually": r"tend(?:s|ed)?|prone|most(?:ly)?|regular(?:ly)?|frequent|ordinarily|as a rule|in general"
    r"|common"
    r"|many times|a lot|usual|typical|routinely|apt|repeatedly",
    "sometimes": r"occasional|periodic\w*|on occasion|now and again|once in a while|intermittent\w*|some",
    "rarely": rf"rare|{_NOT} (?:… )?(?:often|usually)|uncommon|unusual|hardly|scarcely|few",
}
_IN_THE_ORIGINAL = {
    "at least": "at intervals of",
    "about": "barely",
    "if": r"when(?:ever)?|where|any(?:one|body|thing)?|who(?:ever)?|those|or|fail\w+|however|even|once|either"
    r"|except|voluntary|as (?:if|though)|on production|in the event|in (?:your|his|her|their) absence"
    r"|last resort",
    "unless": r"failing|save",
    "only": r"barely|scant|paltry|as (?:few|little) as|provided|(?:as|so) long as|on condition|limited",
    "until": r"only when|before",
    "may": r"can|unable|(?:im)?possible|fac(?:e|es|ing)|cannot|thought|suggest\w*|suspect\w*"
    r"|either|uncertain|threaten\w*"
    r"|guaranteed|would",
    "probably": r"should|anticipat\w+|minded|poised|due to|favou?rite",
    "allegedly": r"at first (?:glance|sight)|deemed|considered|understood",
    "must": r"provided|(?:as|so) long as|on condition|unless|only if|contingent|until|instruct\w*|order\w*"
    r"|never|on production|due|(?:is|are|was|were) to|liable|assuming|resort\w*|expense",
    "should": r"warrants?|merits?|worth|expected|requested|asked|encouraged|high time|wise|better",
    "sometimes": r"can|may|when|where",
}
"""These imply the fact, so a rewrite may spell it out. They are too weak to stand in for it."""
_AMOUNT = r"(?:[£$€] )?(?:\d[\w.,:]*|an?|one|two|three|four|five|six|seven|eight|nine|ten|\w+t(?:een|y)|half)"


def is_kept_by(new: Side, fact: Fact) -> bool:
    return _has_more(new, _EITHER_WAY.get(fact.value, ""))


def is_implied_by(old: Side, fact: Fact) -> bool:
    patterns = (each.get(fact.value, "") for each in (_EITHER_WAY, _IN_THE_ORIGINAL))
    return any(_has_more(old, pattern) for pattern in patterns)


def _has_more(side: Side, pattern: str) -> bool:
    """Words that both sides have are there for some other reason."""
    if not pattern:
        return False
    own, others = (Counter(_compiled(pattern).findall(each.wording)) for each in (side, side.facing))
    return bool(own - others)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    full = pattern.replace("#", _AMOUNT).replace("… ", r"(?:[^ .]\S* ){0,12}?")
    return re.compile(rf"(?<!\S)(?:{full})(?!\S)")
