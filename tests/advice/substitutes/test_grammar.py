"""A suggestion reads correctly in its sentence."""

import pytest


@pytest.mark.parametrize(
    ("marked", "first"),
    [
        ("[Numerous] birds came.", "Many"),
        ("We saw [numerous] birds.", "many"),
        ("WE SAW [NUMEROUS] BIRDS.", "MANY"),
        ("[Purchase] a ticket first.", "Buy"),
        ("They had [purchased] a car.", "bought"),
        ("Two [physicians] came.", "doctors"),
    ],
)
def test_the_first_has_the_slots_capitals_and_inflection(texts, marked, first):
    assert texts(marked)[0] == first


def test_a_quoted_word_still_has_suggestions(texts):
    assert {"terrible", "awful", "disastrous"} & set(texts("“It was [calamitous],” she said."))


@pytest.mark.parametrize(
    ("marked", "wanted", "never"),
    [
        ("The fog [prevented] us from sailing.", "stopped", ["forbade us from", "avoided"]),
        ("The rules [prohibit] pupils from running.", "stop", ["forbid pupils from", "outlaw"]),
        ("The money [enabled] her to study.", "allowed", ["let her to", "made her to"]),
        ("The dam [deprives] farmers of water.", "robs", ["denies farmers of", "refuses", "takes"]),
        ("The flood [rendered] the road useless.", "made", ["gave", "provided"]),
        ("They [anticipate] opening soon.", "expect", ["expect opening", "think opening"]),
        ("They [attempted] to escape.", "tried", ["undertook"]),
    ],
)
def test_a_verb_must_take_what_follows(texts, rewritten, marked, wanted, never):
    assert wanted in texts(marked)[:3]
    assert not [sentence for sentence in rewritten(marked) for words in never if words in sentence]


@pytest.mark.parametrize("marked", ["They [abandoned] it.", "We [discarded] them.", "She [postponed] it."])
def test_a_particle_never_comes_before_a_pronoun(rewritten, marked):
    found = rewritten(marked)
    assert found
    assert not [each for each in found if each.split()[-2] in ("up", "away", "out", "off", "back")]


@pytest.mark.parametrize(
    ("marked", "wanted"),
    [
        ("I cannot [tolerate] the noise.", "I cannot put up with the noise."),
        ("They [demolished] the bridge.", "They knocked down the bridge."),
        ("They live [in the vicinity of] the school.", "They live near the school."),
        ("Wash your hands [prior to] lunch.", "Wash your hands before lunch."),
        ("She [came across] an old map.", "She found an old map."),
        ("Firms must [comply with] the law.", "Firms must follow the law."),
        ("Farmers [rely on] the rain.", "Farmers depend on the rain."),
        ("Schools are [grappling with] the cuts.", "Schools are struggling with the cuts."),
    ],
)
def test_phrases_in_both_directions(rewritten, marked, wanted):
    assert wanted in rewritten(marked)[:6]


@pytest.mark.parametrize("marked", ["Firms must [comply] with the law.", "Firms must [comply with] the law."])
def test_a_preposition_goes_with_its_verb(rewritten, marked):
    found = " ".join(rewritten(marked))
    assert not [verb for verb in ("follow", "obey", "respect") if f"{verb} with" in found]
    assert "with with" not in found


def test_no_phrasal_verb_before_the_noun_that_it_describes(texts):
    found = texts("Nobody could explain the [accelerating] losses.")
    assert found
    assert "speeding up" not in found


def test_any_other_span_has_its_hardest_word_changed(texts):
    assert texts("They [purchased a red car] today.")[0] == "bought a red car"


@pytest.mark.parametrize(
    "marked", ["It cost [1,250] euros.", "See [https://example.org/a].", "A [🐝] flew by."]
)
def test_what_is_not_a_word_has_none(texts, marked):
    assert texts(marked) == []


@pytest.mark.parametrize(
    ("marked", "first"),
    [
        ("The match was off, [owing to] the rain.", "because of"),
        ("They have [a wealth of] ideas.", "a lot of"),
    ],
)
def test_a_set_phrases_substitute_is_not_inflected(texts, marked, first):
    assert texts(marked)[0] == first
