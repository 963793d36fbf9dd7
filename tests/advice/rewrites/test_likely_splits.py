"""Splits that are offered as likely, and never called confident."""

import pytest


@pytest.fixture
def offered(engine):
    def offered(sentence, before=""):
        text = before + sentence
        return engine.propose_rewrites(text, len(before), len(text), "a2", words=False).options

    return offered


@pytest.mark.parametrize(
    ("sentence", "old", "new"),
    [
        (
            "The board voted on Monday night to sell the old ferry, "
            "ending a quarrel that had lasted for years.",
            ", ending",
            ". This ended",
        ),
        (
            "The firm plans to close its last factory in the north, "
            "leaving three hundred people without work.",
            ", leaving",
            ". This would leave",
        ),
        (
            "The mayor spent the morning at the new school by the river, "
            "before travelling to the coast by train.",
            ", before travelling",
            ". Then the mayor travelled",
        ),
        (
            "The town has signed new contracts with the bus firms' "
            "unions, under which drivers are paid by the hour.",
            ", under which",
            None,
        ),
        (
            "The farmers have signed new contracts, under which they are paid for each tree that they plant.",
            ", under which",
            ". Under these contracts,",
        ),
        (
            "The flood reached the homes of about two hundred "
            "families, many of whom had no insurance at all.",
            ", many of whom",
            ". Many of them",
        ),
        (
            "The shop was sold and rented back for twenty years, an arrangement that suited both sides.",
            ", an arrangement that",
            ". This arrangement",
        ),
        (
            "The builders must first drain the whole of the lower field, "
            "since the ground is too soft for cranes.",
            ", since",
            ". This is because",
        ),
        (
            "The ferry will stop running in March, its owners announced on "
            "Friday, a decision that will hurt the island.",
            ", a decision that",
            ". This decision",
        ),
        (
            "The ferry will stop running in March, its owners said on "
            "Friday, leaving the island without a link.",
            ", leaving",
            ". This will leave",
        ),
        (
            "The fire raises hard questions for the council, which sold the old pumps last year.",
            ", which",
            ". The council",
        ),
        (
            "The village shop closed for the last time on Saturday, despite a long campaign by local people.",
            ", despite",
            ". This was despite",
        ),
    ],
)
def test_an_ending_becomes_a_sentence(offered, sentence, old, new):
    found = {each.text: each.confident for each in offered(sentence)}
    if new is None:
        assert [text for text in found if old not in text] == []
    else:
        assert found[sentence.replace(old, new)] is False


@pytest.mark.parametrize(
    ("sentence", "rewrite"),
    [
        (
            "Roads were closed across the county, trains were stopped "
            "at the border and the schools were shut.",
            "Roads were closed across the county. Trains were stopped at the border. The schools were shut.",
        ),
        (
            "The plan, agreed at a long meeting last night, will raise the price of a ticket by a third.",
            "The plan was agreed at a long meeting last night. It will "
            "raise the price of a ticket by a third.",
        ),
        (
            "A farmer who dug up a pot of old coins was given a reward yesterday.",
            "A farmer dug up a pot of old coins. The farmer was given a reward yesterday.",
        ),
        (
            "Unlike frogs, which lay their eggs in water, these toads carry their young on their backs.",
            "Frogs lay their eggs in water. But these toads carry their young on their backs.",
        ),
        (
            "She told reporters that the roof had been leaking for years, "
            "but the owners had done nothing about it.",
            "She told reporters that the roof had been leaking for years. "
            "But she said that the owners had done nothing about it.",
        ),
        (
            "“We have waited long enough,” said Nora Velasquez, 61, who has run the market for twenty years.",
            "“We have waited long enough,” said Nora Velasquez, 61. "
            "Velasquez has run the market for twenty years.",
        ),
    ],
)
def test_other_builds(offered, sentence, rewrite):
    assert rewrite in [each.text for each in offered(sentence)]


@pytest.mark.parametrize(
    ("sentence", "fact"),
    [
        (
            "The owners denied that the roof had been leaking, leaving the children in a wet room.",
            "This left",
        ),
        (
            "If the dam fails the river will cover the whole valley, forcing many people to leave.",
            "This will",
        ),
        ("The new law in the city now bans old cars that pollute the air near its schools.", "These cars"),
        (
            "The council is still looking for a builder that can mend the roof before the winter.",
            "This builder",
        ),
        ("“We will rebuild it,” said Ada Osei, Tom Baker and Mary Jones in a joint letter.", "Osei is"),
        (
            "The schools will close in the spring and the teachers will lose their jobs, nobody said.",
            "said that",
        ),
        ("The club has lost nine players, two of whom were sold and one of whom was hurt.", "of them"),
        (
            "The minister denied on Monday that the rumours in the press were true "
            "and he was planning to resign before the summer.",
            ". ",
        ),
        ("A dog that bit a child in the street is always taken away from its owner.", "dog bit"),
        (
            "Half of the births are paid for by the state, which, according to the mayor, pays very little.",
            "which.",
        ),
        ("The teachers found a new way in which small children can learn to read at home.", "In this way"),
        ("The minister did not leave the meeting early because she was angry with the chairman.", "This was"),
    ],
)
def test_no_split_makes_a_fact_of_what_was_none(offered, sentence, fact):
    assert [each.text for each in offered(sentence) if fact in each.text] == []


def test_a_split_that_is_short_enough_comes_before_a_sure_one_that_is_not(offered):
    first, *others = offered(
        "No one was hurt, but the roads were closed for a week, the trains were stopped at the county border "
        "and the people of the town were told to boil their water."
    )
    assert (first.text.count(". "), first.confident) == (3, False)
    assert any(each.confident for each in others)


ASIDE = "Tobias Okafor, who led the first search, believes that the ship lies further north."


@pytest.mark.parametrize(
    ("before", "called"),
    [
        ("", "Okafor"),
        ("Mrs Okafor was glad of the news. ", "Okafor"),
        ("The map was drawn by Grace Okafor in May. ", "Tobias Okafor"),
    ],
)
def test_a_person_is_not_named_in_full_twice_unless_another_shares_the_name(offered, before, called):
    assert offered(ASIDE, before)[0].text == (
        f"Tobias Okafor led the first search. {called} believes that the ship lies further north."
    )


@pytest.mark.parametrize(
    ("sentence", "second"),
    [
        ("Mrs Nora Velasquez, who runs the market, says that the news has come too late.", ". She says "),
        (
            "“It is too late,” said Nora Velasquez, 61, a trader at the market. “We will close,” she said.",
            ". She is ",
        ),
        ("The prize went to Tobias Okafor, who married her sister in the old church.", ". Okafor married "),
        (
            "“It is too late,” said Dr. Nora Velasquez, a surgeon at the county hospital.",
            ". Dr. Velasquez is ",
        ),
    ],
)
def test_a_second_mention_follows_what_the_sentence_shows(engine, sentence, second):
    end = sentence.find(" “We") if "“We" in sentence else len(sentence)
    assert any(second in each.text for each in engine.rewrite(sentence, 0, end))


def test_an_age_keeps_both_its_commas(offered):
    found = offered("Tobias Okafor, 30, who lives with his parents, says he is saving for a flat.")
    assert found[0].text.startswith("Tobias Okafor, 30, lives with his parents. ")


def test_what_is_no_role_is_not_confidently_made_the_speakers(offered):
    found = offered("“We will rebuild the school,” said Ada Osei, a smile spreading across her face.")
    assert [each.text for each in found if each.confident] == []
