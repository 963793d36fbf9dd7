"""A substitute suits the words beside it, and a phrase is not torn apart."""

import pytest


def unbracket(marked):
    return marked.replace("[", "").replace("]", ""), marked.index("["), marked.index("]") - 1


@pytest.mark.parametrize(
    ("marked", "slips"),
    [
        ("The storm was [accompanied] by thunder.", {"gone with", "come with"}),
        ("Return the forms [previously] issued to you.", {"before", "earlier"}),
        ("The contract is [therefore] void.", {"so"}),
        ("The seeds were kept in [identical] conditions.", {"same"}),
        ("The last bus is [due to] run in May.", {"because of"}),
        ("The bridge was [successfully] rebuilt.", {"well"}),
        ("There is a [further] problem.", {"more"}),
        ("That is not a [sufficient] reason.", {"enough"}),
        ("She [insisted] that the bridge was safe.", {"demanded"}),
        ("The price is [inclusive] of tax.", {"complete"}),
        ("He gave a [half-hearted] reply.", {"half", "hearted"}),
    ],
)
def test_no_word_that_cannot_stand_there(texts, marked, slips):
    assert slips.isdisjoint(texts(marked))


@pytest.mark.parametrize(
    ("marked", "word"),
    [
        ("A nurse will [accompany] you.", "go with"),
        ("She had [previously] worked in Leeds.", "earlier"),
        ("Call us for [further] information.", "more"),
        ("She [insisted] that he be paid.", "demanded"),
        ("We have [sufficient] water.", "enough"),
    ],
)
def test_the_same_word_stays_where_it_can(texts, marked, word):
    assert word in texts(marked)


def test_a_term_does_not_have_one_of_its_words_changed(texts):
    assert not [each for each in texts("He has [pulmonary embolism].") if "embolism" in each]
    assert not [each for each in texts("She studies [igneous rock].") if each.endswith(" rock")]


@pytest.mark.parametrize(
    ("marked", "substitute", "expected"),
    [
        ("Go [provided that] you are well.", "as long as", "Go as long as you are well."),
        ("He ran [in a bid to] escape.", "to try to", "He ran to try to escape."),
        ("It may [depend on] when you paid.", "be decided by", "It may be decided by when you paid."),
        ("We [considered] what they said.", "think about", "We thought about what they said."),
    ],
)
def test_a_clause_keeps_its_link(engine, marked, substitute, expected):
    text, start, end = unbracket(marked)
    assert engine.replace(text, start, end, substitute).apply(text) == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("All but 12 of the 90 passengers were rescued.", "All but"),
        ("The ban covers all but essential travel.", "all but"),
        ("We tried them all but failed.", "all but"),
        ("We will repay any money owing to you.", "owing to"),
        ("The old law provided that tenants could stay.", "provided that"),
        ("A lot can change between now and then.", "now and then"),
        ("Call at times when the lines are quiet.", "at times"),
        ("The rules are in part 2.", "in part"),
        ("They used carbon to date the bones.", "to date"),
        ("He was arrested in view of the crowd.", "in view of"),
        ("She grew up in the region of Umbria.", "in the region of"),
    ],
)
def test_a_draft_leaves_words_that_may_stand_together_by_chance(engine, text, words):
    changed = text
    for edit in reversed(engine.draft(text, "a2")):
        changed = edit.apply(changed)
    assert words in changed


@pytest.mark.parametrize(
    ("marked", "first"),
    [
        ("The match was cancelled [owing to] the rain.", "because of"),
        ("We have had ten replies [to date].", "so far"),
        ("You may go [provided that] you are well.", "as long as"),
    ],
)
def test_the_true_phrase_is_still_confident(suggest, marked, first):
    found = suggest(marked)[0]
    assert (found.text, found.confident) == (first, True)


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ("[All but] 12 of the passengers were rescued.", "except"),
        ("The village has [all but] vanished.", "nearly"),
        ("Sign the form [before] the court closes.", "earlier"),
        ("Nobody may smoke on the [premises].", "buildings"),
    ],
)
def test_the_grammar_tells_which_entry_is_meant(engine, marked, words):
    assert words in engine.meanings(*unbracket(marked))[0].definition
