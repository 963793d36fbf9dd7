"""Counts syllables from spelling: one for each run of vowels, less the silent ones, plus those said apart."""

import re
from functools import lru_cache

_VOWELS = re.compile(r"[aeiouy]+")
_LONGEST_WORD = 60
_C = "[^aeiouy]"
_SILENT = re.compile(
    rf"""
    (?<=[aeiouy]) (?:{_C}|{_C}{{2,3}}(?<![^aeiouyrlw]l)(?<![^aeiouyr]r)) e  # "make", but not "table"
    (?= $ | (?<![cgsxz]e)(?<![cs]he)s$ | (?<![td]e)d$                       # "makes", but not "wanted"
      | (?:ly|ful(?:ly|ness|s)?|less(?:ly|ness)?|ness(?:es)?|(?<!^ele)ments?|(?<=[fn]e)ty)$ )
    | (?<=[aeiouy]) [nlrs]?[gq]ue (?=[sd]?$|ly$|ness$) (?<!argue)           # "league"
    | ically$
    | ^(?:busi(?=ness)|eve(?=ry|ning)|wedne|aisle|isle)
    """,
    re.VERBOSE,
)
# The first part of a compound keeps its silent e: "somebody", "lifetime", "therefore".
_SILENT_INSIDE = re.compile(
    rf"""
    ^(?:some|home|life|fire|fore|house|horse|side|time|there|where|here|else|wide|care|base|safe|state|stone
       |space|face|game|grave|note|name|pipe|place|race|rose|sales|share|shore|smoke|store|take|make|tape
       |trade|type|white|wine|ice|lake|like|line|love|nine|peace|price|score|frame|guide|bare|bone|gate|file)
     (?=[bcfghklmpw][a-z]{{2}}|[dnst](?:[aeiou]{{1,2}}{_C}|[hkpt][aeioury]|ay))
    | (?<=[aeiou]{_C})e(?=(?:m[ae]n|wom[ae]n|work|way|ward|wise|what|where|hold|house|land|book|board|like
       |some|light|ship|hood|maker|back|head|line|bird|fish|wood|stone|yard)s?$)
    """,
    re.VERBOSE,
)
_SAID_APART = re.compile(
    rf"""
    (?<![cstx])(?<![cs]h)(?<![aeio]g)(?<!ll) i (?=[ao])                     # "media", but not "nation"
        (?!or(?<=[nv]ior)|our|on(?<=.[nlg]ion)|age|ar(?<=iliar)|am[eo]n)
    | (?<=[cstg]) i (?=at[eio]|o(?![nu])|as[mt]|ac|ag[nor]|ar[cy])          # "associate"
    | i (?=u|ing|et[iy]|(?<![pt]i)(?<!ldi)ers?$|(?<!pri)est$|et(?:s|ly|ness)?$)  # "easier", "quiet"
    | (?<![cst]) i (?=en[tc]) | (?<=^sc) i (?=e)                            # "client", "science"
    | (?<![qg]) u (?=[ao]|ing|i(?:d|n|t[iyo]|sm)|e[lnt]|ers?$) (?<!su(?=a[ds]))  # "actual", "fluid"
    | (?<![cg]) (?<!^som) e (?=o(?!p)) | (?<=g) e (?=o[glm])                # "video", "geology"
    | (?<=[aeiou]{_C}) (?<![cshpv]) e (?=a(?:s|ns?|lly|l|lis[mt]|list[si]c?|liz\w+)?$)  # "idea"
    | (?<=cr) e (?=at[eio]) | (?<=^pr) e (?=e[mx]|o)                        # "create"
    | (?<=^r) e (?=a(?:ct|li[tzs]|d[jm]|ff|pp|rr|ss|wak)|in[cfstv]|u[ns]|e[lmnvx])  # "react"
    | [aeo](?=ing) | [aeiou]y(?=[aiou]|e(?![sd]?$)(?![blgws])) | (?<={_C})(?<!w)y(?=[aio]|er)  # "being"
    | o (?=e[mtr]|i[cs](?:[mt]|al)?s?$(?<!oist))                            # "poem", "heroic"
    | (?<=^c) o (?=o[pr]|a[lg]i|e[dx]|inc)                                  # "cooperate"
    | a (?=o|ic|is[mt]) | e (?=i(?:ty|s[mt])|um)                            # "chaos", "museum"
    | (?<=[aeiouy]s|th) (?=ms?$) | (?<=^mc)                                 # "prism", "rhythm"
    """,
    re.VERBOSE,
)


@lru_cache(maxsize=50_000)
def count_syllables(key: str) -> int:
    """The syllables in a look-up key. A number, or anything else without a vowel, has one."""
    return max(1, sum(map(_count, re.findall("[a-z]+", key[:_LONGEST_WORD].replace("'", "")))))


def _count(word: str) -> int:
    silent = {found.end() for pattern in (_SILENT, _SILENT_INSIDE) for found in pattern.finditer(word)}
    return max(1, len(_VOWELS.findall(word)) - len(silent) + len(_SAID_APART.findall(word)))
