import pytest

from plainer.editing import frames, inflection, patterns
from plainer.editing.patterns import fits
from plainer.editing.replacement import replacement
from plainer.lexicon.dictionary import Substitute


def substitute(written):
    """In the dictionary's notation: `give {X with Y > X Y / X}`."""
    lemma, _, braces = written.removesuffix("}").partition(" {")
    sides = [pattern.split(" > ") for pattern in braces.split(" / ") if pattern]
    return Substitute(lemma, False, tuple((each[0], each[-1]) for each in sides))


def cases(table):
    rows = [line.strip().split(" | ") for line in table.strip().split("\n")]
    return pytest.mark.parametrize(("marked", "written", "expected"), rows)


@cases("""
    She {declined} the offer. | turn down {X} | yes
    She {declined} to comment. | turn down {X} | no
    She {declined}. | turn down {X} | no
    The offer was {declined}. | turn down {X} | yes
    The offer that she {declined} was fair. | turn down {X} | yes
    The offer she {declined} was fair. | say no {-} | no
    She {declined} in March. | say no {-} | yes
    Sales {tripled} in Spain last year. | grow a lot {-} | yes
    They {tripled} their sales. | grow a lot {-} | no
    They {comply} with the rules. | give in {-} | no
    We {provide} families with food. | give {X} | no
    We {provide} families with food. | give {X with Y > X Y / X} | yes
    He {asserted} that it was true. | say {that} | yes
    He {asserted} his rights. | say {that} | no
    He {contemplated} leaving. | think about {X / doing} | yes
    She is {accustomed} to the cold. | used {to X} | yes
    She took her {accustomed} seat. | used {to X} | no
    It was the {principal} cause. | main {before} | yes
    The child was {fearful}. | afraid {after} | yes
    The {fearful} child hid. | afraid {after} | no
    Its role is {principal}. | main {before} | no
    There was a {haemorrhage}. | bleeding {mass} | yes
    She had two {haemorrhages}. | bleeding {mass} | no
    We saw their {desire}. | wish {of X > for X} | yes
    She {declined} to comment. | refuse | yes
    The rent is due {quarterly}. | every three months | yes
    We send a {quarterly} report. | every three months | no
    The lift is {annually} checked. | every year | no
    The {garment} factory shut. | piece of clothing | no
    It was an {enormous} dog. | very big | yes
    We waited three {fortnights}. | two weeks | no
    Dogs are {feared} here. | be afraid of | no
    The law does not {prohibit} it. | not allow | no
""")
def test_a_substitute_fits_only_what_may_follow_it(slot_in, marked, written, expected):
    assert fits(slot_in(marked), substitute(written)) == (expected == "yes")


@cases("""
    We {furnish} them with maps. | send {X with Y > X Y} | We send them maps.
    They were {furnished} with maps. | send {X with Y > X Y} | They were sent maps.
    We {furnish} maps. | send {X with Y > X Y / X} | We send maps.
    He {envisages} leaving soon. | mean {doing > to do} | He means to leave soon.
    He {persisted} in asking. | keep {in doing > doing} | He kept asking.
    She {solicited} help. | beg {X > for X} | She begged for help.
    The help that she {solicited} came. | beg {X > for X} | The help that she begged for came.
    It is {superior} to ours. | better {to X > than X} | It is better than ours.
    The firm to which it {pertains} is old. | concern {to X > X} | The firm which it concerns is old.
    They {hindered} us from going. | forbid {X from doing > X to do} | They forbade us to go.
    We felt their {aversion} to the plan. | fear {to X > of X} | We felt their fear of the plan.
    She had an {ailment}. | trouble {mass} | She had trouble.
    The {garments} are wet. | kit {mass} | The kit is wet.
""")
def test_a_replacement_carries_out_the_listed_pattern(monkeypatch, slot_in, marked, written, expected):
    listed = substitute(written)
    for module in (frames, inflection, patterns):
        monkeypatch.setattr(module, "listed_substitutes", lambda _: [listed])
    slot = slot_in(marked)
    assert replacement(slot, listed.lemma).apply(slot.article) == expected
