"""Builds resources/spellings.json from breame's list of UK and US spellings."""

import ast
import json
import re
from pathlib import Path

from wordfreq import zipf_frequency

from plainer import paths
from plainer_lab.sources import read_source

# Each has a sense or a part of speech in which the other variety spells it this way too.
_TWO_SENSES = re.compile(
    r"analyses|(ax|axe|check|curb|dis[ck]|draft|licens|meter|practic|program|stor(y|ie)|tire|ton|tonne)"
    r"(e|s|es|ed|ing)?"
)
_MISSING = {"cheque": "check", "cheques": "checks", "kerb": "curb", "kerbs": "curbs"}
_REGULAR_ENDING = re.compile(r"[iy]s(e|ing|ation|able)|our|ll(ed|ing|er)|tre")


def run(corpora: Path) -> None:
    table = ast.parse(read_source("breame", "spelling_constants.py")).body[0]
    assert isinstance(table, ast.Assign)
    pairs = {uk: us for uk, us in ast.literal_eval(table.value).items() if uk != us and (uk + us).isalpha()}
    pairs |= _MISSING
    shared = sorted({word for uk, us in pairs.items() for word in _shared(uk, us)})
    stored = {"version": 1, "us_for_uk": pairs, "shared": shared}
    paths.resource("spellings.json").write_text(json.dumps(stored, indent=0) + "\n", encoding="utf-8")
    print(f"{len(pairs)} pairs; {len(shared)} spellings are right in both varieties")


def _shared(uk: str, us: str) -> list[str]:
    """The list also pairs usual spellings with rare ones ("gauge", "gage"), which frequency gives away."""
    shared = [word for word in (uk, us) if _TWO_SENSES.fullmatch(word)]
    if not _REGULAR_ENDING.search(uk):
        # wordfreq's sources are mostly American, so a true US spelling leads by up to about 1.
        us_lead = zipf_frequency(us, "en") - zipf_frequency(uk, "en")
        shared += [uk] if us_lead < -0.3 else [us] if us_lead > 1.2 else []
    return shared
