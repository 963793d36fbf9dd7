"""The rewrites that an editor is offered for a sentence."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plainer import Article, Block, HouseEntry, HouseLists, Inline, InputError, Rewrite

TWO_CLAUSES = "The people of the town met in the old hall on Friday, but they could not agree on the road."


@pytest.fixture
def offered(engine):
    def offered(text, reader="a2", **how):
        words = getattr(text, "text", text)
        return engine.propose_rewrites(text, 0, len(words), reader, **{"words": False, **how}).options

    return offered


@pytest.mark.parametrize(
    ("sentence", "rewrite"),
    [
        (TWO_CLAUSES, TWO_CLAUSES.replace(", but", ". But")),
        ("The bridge was closed by the council in May.", "The council closed the bridge in May."),
        ("They are being helped by a nurse.", "A nurse is helping them."),
        ("The plan has been praised by doctors.", "Doctors have praised the plan."),
        ("She was picked up by her aunt.", None),
        ("The wall was knocked down by a farmer.", "A farmer knocked down the wall."),
        ("The city is reached by a long ferry ride.", None),
        ("Like her sister before her, she came from Leeds and studied the law.", None),
        ("The cakes were eaten by the children.", "The children ate the cakes."),
        (
            "Because the river had risen all night, the farmers moved their sheep.",
            "The river had risen all night. So the farmers moved their sheep.",
        ),
        (
            "Built of stone in 1900, the hall still has its first roof.",
            "The hall was built of stone in 1900. The hall still has its first roof.",
        ),
        (
            "The council closed the old bridge over the river in order to mend the road.",
            "The council closed the old bridge over the river. The aim was to mend the road.",
        ),
        (
            "She said that the roof was old and that the walls were damp.",
            "She said that the roof was old. She also said that the walls were damp.",
        ),
    ],
)
def test_a_sure_rewrite_is_confident(offered, sentence, rewrite):
    assert [each.text for each in offered(sentence) if each.confident][:1] == ([rewrite] if rewrite else [])


@pytest.mark.parametrize(
    "sentence",
    [
        "The cat sat on the mat.",
        "The body was found by the river.",
        "He was grabbed by the arm.",
        "The baby was delivered by caesarean section.",
        "Two languages are spoken by most people in the valley.",
        "The form must be sent by post.",
        "The work will be finished by Friday.",
        "Prices were cut by 10%.",
        "Every child was helped by a teacher.",
        "Nobody was hurt by the blast.",
        "The letter was written by Ada and sent to Leeds.",
        "The minister denied the rumours were true and he was planning to resign.",
        "The minister did not say that the roof was old and that the walls were damp.",
        "They want to buy for their three young children a car that never needs any oil.",
        "“I have never seen such a thing in all my life,” said Ada Osei.",
        "“You must leave the town before the river rises again,” she said.",
        "“We must all learn to use far less water than before,” she said.",
    ],
)
def test_there_is_none_where_the_meaning_might_change(offered, sentence):
    assert offered(sentence) == ()


def test_a_half_that_is_still_long_is_split_again(offered):
    parts = (
        "The men of the town met in the old hall on Friday",
        "the women of the town met in the new school on Monday",
        "they could not agree on what to do about the road",
    )
    first = offered(f"{parts[0]} and {parts[1]}, but {parts[2]}.", "grade-4")[0]
    assert first.text == f"{parts[0]}. T{parts[1][1:]}. But {parts[2]}."


@pytest.mark.parametrize(
    ("sentence", "rewrite"),
    [
        (
            "“The river is higher than it has been for years,” said Ada Osei.",
            "Ada Osei said that the river is higher than it has been for years.",
        ),
        (
            "“I am sure that my team has done enough to win,” she says.",
            "She says that she is sure that her team has done enough to win.",
        ),
        (
            "“The old roof has been mended twice this year, but the walls are still very damp,” he said.",
            "He said that the old roof has been mended twice this year. "
            "But he said that the walls are still very damp.",
        ),
    ],
)
def test_a_reported_quotation_keeps_its_speaker_and_is_never_confident(offered, sentence, rewrite):
    options = offered(sentence, "grade-4")
    assert options[0].text == rewrite
    assert not any(each.confident for each in options)


def test_we_becomes_they_with_a_caution(offered):
    (option,) = offered("“We found three new nests on the cliff last week,” the team said.")
    assert option.text == "The team said that they found three new nests on the cliff last week."
    assert [each.kind for each in option.cautions] == ["speaker"]


def test_a_series_becomes_a_list_that_keeps_its_or(engine):
    sentence = "You must bring a passport, a driving licence, a bank card or a gas bill."
    listed = "You must bring:\n- a passport\n- a driving licence\n- a bank card, or\n- a gas bill."
    article = Article(f"{sentence} Come early.")
    (option,) = engine.propose_rewrites(article, 0, len(sentence), words=False).options
    assert article.edited(option.edits).text == f"{listed}\n\nCome early."
    assert engine.propose_rewrites(Article(sentence, (Block(depth=1),)), 0, 9, words=False).options == ()


def test_a_rewrite_comes_alone_and_with_substitutes(offered):
    house = HouseLists((HouseEntry("replace", "hall", "barn"),))
    alone = TWO_CLAUSES.replace(", but", ". But")
    texts = [each.text for each in offered(TWO_CLAUSES, house=house, words=True)]
    assert texts[:2] == [alone.replace("hall", "barn"), alone]
    assert len(texts) == len(set(texts)) <= 3


def test_a_word_that_the_editor_chose_stays(engine, offered):
    house, at = HouseLists((HouseEntry("replace", "hall", "barn"),)), TWO_CLAUSES.index("hall")
    options = offered(TWO_CLAUSES, house=house, words=True, decided=[Inline(at, at + 4, "bold")])
    assert options and all("hall" in each.text for each in options)


def test_a_kept_term_survives(offered):
    sentence = "The bridge was closed by the council in May."
    assert offered(Article(sentence, kept=("closed by the council",))) == ()


def test_markdown_survives_in_the_text_for_the_span(engine):
    sentence = TWO_CLAUSES.replace("old hall", "**old hall**[^1]").replace("road", "[road](http://a.b/c)")
    text = f"It rained. {sentence} We left.\n\n[^1]: It is damp."
    rewrites = engine.rewrite(text, 11, 11 + len(sentence))
    assert Rewrite(sentence.replace(", but", ". But"), (), True) in rewrites


@pytest.mark.parametrize("words", ["bridge", "council", "closed by the"])
def test_formatting_never_lands_on_other_words(offered, words):
    sentence = "The old stone bridge was closed by the council in May."
    article = Article(sentence, spans=(Inline(at := sentence.index(words), at + len(words), "link", "x"),))
    for option in offered(article):
        edited = article.edited(option.edits)
        assert [edited.text[span.start : span.end] for span in edited.spans] == [words]
    assert words != "bridge" or offered(article)


def test_a_bad_span_is_refused(engine):
    with pytest.raises(InputError):
        engine.rewrite("It rained.", 4, 40)


PIECES = [
    *(
        "The wall",
        "was built by the men",
        ", but",
        "and",
        "she said",
        "“",
        ",”",
        ", which was old,",
        "**it**",
    ),
    *(
        "because it rained",
        ", including",
        "cats, dogs, owls or hens",
        "(",
        ")",
        "–",
        ".",
        "\n",
        "with",
        "who",
    ),
]


@settings(max_examples=40)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=14).map(" ".join))
def test_any_text_gets_at_most_three_and_none_with_a_caution_is_confident(offered, text):
    options = offered(f"So {text}.", "grade-2")
    assert len(options) <= 3
    assert not any(each.confident and each.cautions for each in options)
