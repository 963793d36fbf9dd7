from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plainer import Edit, Option, Proposal
from plainer.article.readers import reader_named
from plainer.article.recording import record
from plainer.article.source import markdown_source, plain_source
from plainer.article.work import start_work
from plainer.formats.work_file import pack_work, unpack_work
from plainer.networks.entailment import Verdict

SENTENCES = [
    "The library in Marlow Street may close in 2027.",
    "Ada Osei, who leads the council, said that it costs £40,000 a year.",
    "The roof leaks, and the walls are damp.",
    "“We cannot keep the building open without help,” she said.",
    "The Marlow Reading Trust (MRT) has collected 4,000 names.",
    "Osei will meet the MRT on Friday.",
]
STORY = " ".join(SENTENCES)
ANY_WORDS = replace(reader_named("a2"), known_share=0)


class Desk:
    """An article in hand, with the decisions that the window would record."""

    def __init__(self, engine, source, reader=ANY_WORDS):
        self.engine, self.reader = engine, reader
        self.work = start_work(plain_source(source) if isinstance(source, str) else source)

    def span(self, words):
        start = self.work.text.index(words)
        return start, start + len(words)

    def type(self, old, new):
        self.work = self.work.edited([Edit(*self.span(old), new)])
        return self

    def choose(self, proposal, option=0):
        self.work = record(self.work, [proposal.choose(proposal.options[option])]).work
        return self

    def act(self, words, action, text=""):
        return self.choose(self.engine.propose_action(self.work.article, *self.span(words), action, text)[0])

    def cut(self, words):
        return self.choose(self.engine.propose_cuts(self.work.article, *self.span(words))[0])

    def items(self, kind=None, **how):
        work = self.work
        how = {"decisions": work.decisions, "known": work.explained_words, "substitutes": False, **how}
        found = self.engine.check(work.source.article, work.article, self.reader, **how)
        return [each for each in found if kind in (None, each.kind)]

    def listed(self, kind=None):
        return [(each.kind, self.work.text[each.start : each.end]) for each in self.items(kind)]

    def mended(self, kind, option=0):
        return self.choose(self.items(kind)[0], option).work.text


@pytest.fixture
def desk(engine):
    return lambda source=STORY, **how: Desk(engine, source, **how)


def test_an_untouched_article_raises_nothing(desk):
    assert desk().items() == []


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("£40,000", "£4,000", "40,000"),
        ("may close", "will close", "may"),
        (" in 2027", "", "2027"),
        ("are damp", "are not damp", "not"),
        ("on Friday", "on Monday", "Friday"),
        ("The roof leaks", "The roof leaks in 12 places", "12"),
    ],
)
def test_a_fact_that_typing_changed_is_listed_and_can_be_put_back(desk, old, new, named):
    edited = desk().type(old, new)
    (item,) = edited.items()
    assert item.kind == "fact"
    assert named in " ".join(item.reasons)
    assert item.original in SENTENCES
    assert edited.mended("fact") == STORY
    assert edited.items() == []


def test_a_wrong_figure_is_put_right_without_losing_the_new_wording(desk):
    edited = desk().type("has collected 4,000 names", "has got 400 names")
    assert "has got 4,000 names" in edited.mended("fact")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("leaks, and the", "leaks. The"),
        ("names. Osei will", "names, and Osei will"),
        ("Ada Osei, who leads the council, said", "Ada Osei leads the council. She said"),
        ("The roof leaks, and the walls are damp. ", ""),
        ("Osei will meet", "She will meet"),
        ("2027. ", "2027.\n\nWhat happens next\n\n"),
        ("damp.", "damp. Damp means a little wet."),
    ],
)
def test_splitting_joining_cutting_and_explaining_raise_nothing(desk, old, new):
    assert desk().type(old, new).listed() == []


@settings(max_examples=15)
@given(st.permutations(SENTENCES), st.integers(1, len(SENTENCES)))
def test_moving_and_cutting_sentences_changes_no_fact(engine, order, kept):
    found = engine.check(STORY, " ".join(order[:kept]), ANY_WORDS, substitutes=False)
    assert {each.kind for each in found} <= {"introduction"}


def test_a_sentence_that_was_moved_and_changed_is_compared_with_its_own_original(desk):
    edited = (
        desk()
        .type(f"{SENTENCES[0]} ", "")
        .type("Friday.", "Friday. The Marlow Street library may shut in 2028.")
    )
    assert [each.original for each in edited.items("fact")] == [SENTENCES[0]]


def test_a_name_may_come_and_another_go_but_not_take_its_place(desk):
    text = "Spain met Peru. A ban will start in May, in a blow to Peru. Spain is glad."
    edited = desk(text).type("A ban will start in May, in a blow to Peru", "Spain will start a ban in May")
    assert not [each for item in edited.items() for each in item.cautions if each.kind == "name"]
    assert desk(text).type("blow to Peru", "blow to Spain").mended("fact") == text


def test_a_detail_may_be_deleted_but_not_a_denial_alone(desk):
    text = "The bus is quick, though the driver does not much like the old road, but not in winter."
    assert desk(text).type(", though the driver does not much like the old road", "").items() == []
    assert desk(text).type(", though the driver does not much like the old road, but not", "").items("fact")


def test_a_neighbour_that_has_the_same_name_or_figure_does_not_excuse_its_loss(desk):
    text = "Ada Osei and Tom Reed signed 12 letters. Tom Reed has 12 cats."
    assert desk(text).type(" and Tom Reed", "").items("fact")
    assert desk(text).type("signed 12", "signed").items("fact")


def test_a_place_needs_no_introduction_but_a_surname_that_is_a_word_does(desk):
    first = "Mark Baker lives in Greater Manchester. "
    edited = desk(f"{first}Last year Baker ran to Manchester.").type(first, "")
    assert edited.listed() == [("introduction", "Baker")]


def test_a_new_claim_is_listed(desk):
    assert desk().type("damp.", "damp. The mayor has resigned.").listed() == [
        ("fact", "The mayor has resigned.")
    ]


COAST = (
    "Erosion worries residents. They sent a petition about fishing and the wall. "
    "The mayor met Ada Osei after the storm."
)


@pytest.mark.parametrize(
    "claim",
    [
        "This means the wall will collapse.",
        "It means higher taxes.",
        "The storm means that boats stay at home.",
        "Erosion means the town will vanish.",
        "Osei means to resign.",
        "They have no means of escape.",
        "Residents are leaving the town.",
        "Residents are in danger.",
        "Residents are angry.",
        "Fishing is banned.",
        "Fishing is a crime now.",
        "A petition is not a good idea.",
        "The mayor is called a liar.",
        "Police are called to the beach every night.",
    ],
)
def test_a_claim_that_looks_like_a_definition_is_listed(desk, claim):
    assert desk(COAST).type("storm.", f"storm. {claim}").listed() == [("fact", claim)]


@pytest.mark.parametrize(
    "definition",
    [
        "A petition is a letter that many people sign.",
        "Residents are people who live in a place.",
        "Erosion means that the sea takes land away.",
        "Erosion is when the sea takes land away.",
        "Coastal erosion is the loss of land to the sea.",
        "The word “erosion” means the loss of land.",
        "This word means a loss of land.",
        "To worry means to feel afraid.",
        "To worry is to feel afraid.",
        "Evicted means that you will lose your home.",
        "Petition is another word for letter.",
        "This is called erosion.",
        "The loss of land is known as erosion.",
        "People who live in a place are called residents.",
    ],
)
def test_a_definition_claims_nothing(desk, definition):
    assert desk(COAST).type("storm.", f"storm. {definition}").listed() == []


JONES = "Tom Jones runs the shop. It sells bread. The street is quiet. "


@pytest.mark.parametrize(
    ("rest", "old", "new"),
    [
        ("Smith broke the window. He was arrested.", "He was", "Jones was"),
        ("Police looked for Smith. It was dark. He was arrested.", "He was", "Jones was"),
        ("Smith broke the window. Police arrested him.", "him", "Tom Jones"),
        ("Smith said that he was arrested.", "he was", "Jones was"),
        ("Smith broke the window. The man was arrested.", "The man", "Jones"),
    ],
)
def test_a_name_from_elsewhere_is_queried_where_another_was_nearer(desk, rest, old, new):
    (item,) = desk(JONES + rest).type(old, new).items()
    assert item.kind == "fact" and "Jones" in item.reasons[0]


@pytest.mark.parametrize(
    ("rest", "name"),
    [
        ("Smith broke the window. He was arrested.", "Smith"),
        ("Smith broke the window. It was dark. He was arrested.", "Smith"),
        ("Ben Smith broke it. It was dark. Smith ran. He was arrested.", "Ben Smith"),
        ("Smith broke the window. He ran home. He rang Mary. He was arrested.", "Smith"),
        ("He was arrested.", "Jones"),
        ("It is in Leeds. He was arrested on Friday.", "Jones"),
        ("“Mary lied to me.” He was arrested.", "Jones"),
        ("He was arrested by Smith.", "Jones"),
    ],
)
def test_the_name_that_a_pronoun_stood_for_may_take_its_place(desk, rest, name):
    assert desk(JONES + rest).type("He was", f"{name} was").items() == []


def test_a_pronoun_that_could_be_either_of_two_names_is_queried(desk):
    (item,) = desk("Smith met Brown. He was arrested.").type("He was", "Brown was").items()
    assert item.reasons == ("Takes “He” to be Brown.",)


def test_text_with_no_original_has_only_its_slips_listed(engine):
    found = engine.check("", "“It cost 40 pounds,” said Osei. It was a old hosue.", ANY_WORDS)
    assert [each.kind for each in found] == ["spelling", "a or an"]


def test_deliberate_cuts_removals_and_explanations_are_not_errors(desk):
    text = "The bridge, which Tom Reed built in 1931, is approximately 90 metres long. It has a toll."
    edited = (
        desk(text).cut("built").act("approximately", "remove").act("toll", "explain in line", "£2 to pay")
    )
    assert edited.work.text == "The bridge is 90 metres long. It has a toll (£2 to pay)."
    assert edited.items() == []
    assert edited.type("90", "19").mended("fact", 1).startswith("The bridge is 90 metres long.")


def test_removing_a_negation_is_still_queried(desk):
    assert desk("The water is never safe.").act("never", "remove").listed() == [
        ("fact", "The water is safe.")
    ]


def test_a_caution_that_the_editor_accepted_is_not_raised_again(desk, engine):
    edited, new = desk(), "The library in Marlow Street may close."
    cautions = tuple(engine.compare(SENTENCES[0], new))
    option = Option("rewrite", new, (Edit(*edited.span(SENTENCES[0]), new),), cautions=cautions)
    edited.choose(Proposal(*edited.span(SENTENCES[0]), "sentence", options=(option,)))
    edited.work = unpack_work(pack_work(edited.work), "story")
    assert cautions
    assert edited.items() == []
    (item,) = edited.type("may", "will").items()
    assert [each.kind for each in item.cautions] == ["hedge"]


def test_a_rewrite_that_was_offered_is_doubted_only_once_it_is_typed_in(desk, engine, workbench, monkeypatch):
    class Doubter:
        def judge(self, premise, hypothesis):
            return Verdict(0, 0, 1)

    edited, old = desk(), SENTENCES[2]
    option = Option("rewrite", "", (Edit(*edited.span(old), "The roof drips. The walls are damp."),))
    edited.choose(Proposal(*edited.span(old), "sentence", options=(option,)))
    monkeypatch.setattr(workbench, "entailment", Doubter())
    assert edited.items() == []
    (item,) = edited.type("damp", "wet").items()
    assert item.kind == "fact"


def test_a_part_in_wholly_new_words_is_compared_with_the_sentence_that_it_was_split_from(desk):
    old = "He urged anyone drawing up a will to initial every sheet and to lodge a duplicate with a friend."
    new = "He had advice for those who make a will. They should sign each page. A friend gets a duplicate."
    edited = desk(f"The trial ended on Friday. {old} It rained all day.").type(old, new)
    assert [each.reasons for each in edited.items() if not each.original] == []


def test_a_new_claim_that_only_begins_like_a_naming_is_listed(desk):
    edited = desk().type("Osei will meet", "The men are called-up to fight. Osei will meet")
    assert [each.kind for each in edited.items()] == ["fact"]


def test_a_kept_fact_stays_kept_until_it_has_a_new_caution(desk):
    edited = desk().type("on Friday", "on Monday")
    edited.choose(edited.items()[0], -1).type("The roof leaks, and the walls are damp. ", "")
    edited.work = unpack_work(pack_work(edited.work), "story")
    assert edited.items() == []
    assert edited.act("meet", "replace", "see").items() == []
    assert edited.type("Osei will", "She will").items() == []
    (item,) = edited.type("will see", "will not see").items()
    assert "not" in " ".join(item.reasons)
    assert edited.choose(item, -1).items() == []


def test_a_kept_fact_outlasts_a_mended_spelling(desk):
    edited = desk().type("collected 4,000", "colected 400")
    edited.choose(edited.items("fact")[0], -1).mended("spelling")
    assert edited.items() == []


def test_a_kept_new_sentence_may_be_reworded_but_not_become_another(desk):
    edited = desk().type("damp.", "damp. The mayor has resigned.")
    assert edited.choose(edited.items()[0], -1).type("resigned", "left").items() == []
    assert edited.type("mayor has left", "river is full of dead fish").items("fact")


def test_a_kept_quotation_comes_back_when_it_is_altered_again(desk):
    edited = desk().type("building open", "place open")
    assert edited.choose(edited.items()[0], -1).items() == []
    assert edited.type("without help", "alone").items("quotation")


def test_an_altered_quotation_can_be_put_back(desk):
    edited = desk().type("building open", "place open")
    assert [kind for kind, _ in edited.listed()] == ["quotation"]
    assert [option.changes for option in edited.items()[0].options] == [("Put the original back",), ()]
    assert edited.mended("quotation") == STORY


def test_an_altered_quotation_can_become_reported_speech(desk):
    edited = desk("“The roof is in a dreadful state,” the mayor said.").act("dreadful", "replace", "bad")
    assert edited.mended("quotation", 1) == "The roof is in a bad state, the mayor said."
    assert edited.items() == []


@pytest.mark.parametrize(
    "new",
    [
        "“The roof is old,” she said. “It will fall.”",
        "“The roof [of the hall] is old. It will fall,” she said.",
        "“It will fall,” she said.",
        "“The roof is old … It will fall,” she said.",
    ],
)
def test_a_quotation_may_be_divided_shortened_or_given_a_note(engine, new):
    found = engine.check("“The roof is old. It leaks. It will fall,” she said.", new, ANY_WORDS)
    assert "quotation" not in [each.kind for each in found]


def test_reported_speech_must_not_become_a_quotation(desk):
    edited = desk("The mayor said that the roof is old.").type(
        "said that the roof is old.", "said: “The roof is old.”"
    )
    assert len(edited.items("quotation")) == 1


def test_a_surname_whose_full_name_was_cut_is_given_again(desk):
    edited = desk().type(f"{SENTENCES[1]} ", "")
    assert edited.listed() == [("introduction", "Osei")]
    assert edited.mended("introduction").endswith("Ada Osei will meet the MRT on Friday.")
    assert edited.items() == []


def test_an_acronym_that_now_comes_before_its_full_form_is_spelled_out(desk):
    edited = desk().type(f"{SENTENCES[4]} ", "")
    assert edited.listed() == [("introduction", "MRT")]
    assert edited.mended("introduction").endswith("meet the Marlow Reading Trust (MRT) on Friday.")
    assert edited.items() == []


def test_what_the_original_never_introduced_is_left_alone(desk):
    assert desk("It rained. Osei met the MRT. Ada Osei was late.").type("It rained. ", "").items() == []


def test_a_term_whose_explanation_was_cut_is_listed(desk):
    first = "Plants make food from light in a process called photosynthesis. "
    edited = desk(f"{first}In winter, photosynthesis is slow.").type(first, "")
    assert edited.listed() == [("introduction", "photosynthesis")]


def test_an_explanation_moves_to_the_first_use(desk):
    edited = desk("The toll is new. Drivers hate a toll.")
    start = edited.work.text.rindex("toll")
    edited.choose(
        edited.engine.propose_action(edited.work.article, start, start + 4, "explain in line", "a fee")[0]
    )
    assert edited.mended("introduction") == "The toll (a fee) is new. Drivers hate a toll."
    assert edited.items() == []


DOCTORS = "The physician came at noon. Two physicians waited outside. Later the physician left."


@pytest.mark.parametrize("is_typed", [False, True])
def test_a_word_replaced_in_one_place_is_offered_for_the_others(desk, is_typed):
    edited = desk(DOCTORS)
    edited.type("physician", "doctor") if is_typed else edited.act("physician", "replace", "doctor")
    assert edited.listed("two words") == [("two words", "physicians"), ("two words", "physician")]
    edited.mended("two words")
    assert edited.mended("two words") == DOCTORS.replace("physician", "doctor")
    assert edited.items() == []


def test_two_substitutes_for_one_word_are_listed(desk):
    edited = desk(DOCTORS).act("physician", "replace", "doctor").act("physicians", "replace", "doctor")
    edited.act("physician", "replace", "medic")
    assert edited.listed() == [("two words", "medic")]
    assert edited.mended("two words") == DOCTORS.replace("physician", "doctor")


def test_keeping_one_of_two_words_keeps_its_other_uses(desk):
    edited = desk(DOCTORS).act("physician", "replace", "doctor")
    assert edited.choose(edited.items()[0], -1).items() == []


def test_another_sense_or_a_quoted_use_is_no_second_word(desk):
    text = "The plant makes cars and employs many workers. A plant needs water and sun to grow its leaves."
    assert desk(text).act("plant", "replace", "factory").items("two words") == []
    quoted = "The physician came. “I am a physician,” she said."
    assert desk(quoted).act("physician", "replace", "doctor").items() == []


@pytest.mark.parametrize(
    ("kind", "typed", "meant"),
    [
        ("doubled", "It is in the the box.", "It is in the box."),
        ("doubled", "The the box is red.", "The box is red."),
        ("a or an", "It took a hour.", "It took an hour."),
        ("a or an", "An useful book costs less.", "A useful book costs less."),
        ("a or an", "She is a 11-year-old.", "She is an 11-year-old."),
        ("spelling", "It is **realy** good.", "It is **really** good."),
    ],
)
def test_slips_are_mended(desk, kind, typed, meant):
    edited = desk(markdown_source(typed))
    assert edited.mended(kind) == meant
    assert edited.items() == []


@pytest.mark.parametrize(
    "text",
    [
        "She had had enough, and said that that was very very bad.",
        "They flew to Bora Bora for an historic meeting with an MP.",
        "Vitamin A is in eggs, and option a or b will do for a one-off.",
        "He went in\n\nin the morning.",
    ],
)
def test_what_only_looks_like_a_slip_is_left_alone(desk, text):
    assert desk(text).items() == []


def test_a_drafted_rewrite_is_listed_until_it_is_read(desk):
    edited = desk()
    option = Option("drafted", "", (Edit(*edited.span("leaks, and the"), "leaks. The"),))
    edited.choose(Proposal(*edited.span(SENTENCES[2]), "sentence", options=(option,)))
    (drafted,) = edited.work.decisions
    edited.work = replace(edited.work, decisions=(replace(drafted, unread=False),))
    assert edited.items() == []
    edited.work = replace(edited.work, decisions=(replace(drafted, unread=True),))
    assert edited.mended("unread") == STORY


HARD = (
    "The deficit is big. The town has a deficit and the school has a deficit too. "
    "The work is arduous. We like the old meadow by the river."
)


def test_just_enough_hard_words_are_listed_to_meet_the_target(desk, engine):
    reader = replace(reader_named("a2"), known_share=0.9)
    edited = desk(HARD, reader=reader)
    assert [(each.lemma, each.uses) for each in edited.items()] == [("deficit", 3)]
    (item,) = edited.items(substitutes=True)
    assert item.options[-2].action == "explain"
    assert edited.choose(item, -2).items() == []
    assert engine.measure(HARD, reader, known=edited.work.explained_words).changes_needed == 0


def test_a_hard_word_that_is_kept_gives_way_to_the_next(desk):
    edited = desk(HARD, reader=replace(reader_named("a2"), known_share=0.9))
    assert edited.choose(edited.items()[0], -1).listed() == [
        ("hard word", "arduous"),
        ("hard word", "meadow"),
    ]


def test_a_word_kept_as_a_mark_comes_last_and_offers_explain(desk):
    edited = desk(HARD, reader=replace(reader_named("a2"), known_share=1)).act("deficit", "keep")
    assert edited.items()[-1].lemma == "deficit"
    assert edited.items()[-1].options[0].action == "explain"


def test_only_the_passage_that_changed_is_compared_again(desk, workbench):
    edited = desk().type("Friday", "Sunday").type("damp", "wet")
    edited.items()
    before = dict(workbench.comparisons)
    edited.type("collected", "gathered").items()
    assert len(workbench.comparisons.keys() - before.keys()) == 1
    assert all(workbench.comparisons[key] is found for key, found in before.items())


@pytest.mark.parametrize("text", ["", " \n", "Nous avons mangé dans une petite maison avec nos voisins."])
def test_no_english_gives_no_items(engine, text):
    assert engine.check(STORY, text) == []


@settings(max_examples=25)
@given(
    st.lists(
        st.tuples(
            st.integers(0, 250), st.integers(0, 30), st.sampled_from(["", " a ", "“", ". ", "\n", "7"])
        ),
        max_size=3,
    )
)
def test_after_any_typing_every_mend_applies(engine, typing):
    edited = Desk(engine, STORY)
    for start, length, text in typing:
        start = min(start, len(edited.work.text))
        edited.work = edited.work.edited([Edit(start, min(start + length, len(edited.work.text)), text)])
    for item in edited.items():
        assert 0 <= item.start < item.end <= len(edited.work.text)
        assert item.options[-1].action == "keep"
        for option in item.options[:-1]:
            assert record(edited.work, [item.choose(option)]).work.text != edited.work.text


@pytest.mark.parametrize("date", ["30 June", "June 30"])
def test_a_lost_date_is_one_reason(engine, date):
    (found,) = engine.check(f"You must send the form by {date}.", "You must send the form.", "b2")
    assert found.reasons == (f"Leaves out “{date}”.",)


def test_a_misspelling_is_no_new_fact(engine):
    old = "The cliff now stands just twelve metres from the nearest house."
    found = engine.check(old, old.replace("nearest", "neerest"), "b2")
    assert [each.kind for each in found] == ["spelling"]
