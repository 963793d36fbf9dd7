"""Substitutes follow the sense, and change no fact."""

import pytest


@pytest.mark.parametrize(
    ("marked", "never"),
    [
        ("He has a previous [conviction] for theft.", "belief faith opinion"),
        ("Rinse your mouth with a weak salt [solution].", "answer fix"),
        ("Do not [exceed] the stated dose.", "beat"),
        ("Alcohol should be [consumed] in moderation.", "eaten"),
        ("Tenants face [soaring] rents.", "flying"),
        ("The judge will [adjourn] the hearing.", "retire"),
        ("Police [charged] him with murder.", "billed rushed"),
        ("The patient was [discharged] from hospital.", "fired"),
    ],
)
def test_no_substitute_of_another_sense(texts, marked, never):
    assert set(texts(marked)).isdisjoint(never.split())


@pytest.mark.parametrize(
    ("marked", "never"),
    [
        ("A [negative] test result does not rule out a clot.", "bad"),
        ("Her scan was [positive] for cancer.", "good hopeful"),
        ("Profits [quadrupled].", "doubled tripled halved"),
        ("Prices have [halved].", "doubled split"),
        ("It cost nine [billion] euros.", "million trillion"),
        ("It cost [billions].", "millions thousands"),
        ("He visits [once in a blue moon].", "often"),
        ("We pay it [annually].", "monthly weekly daily"),
        ("It took a [decade].", "year century"),
        ("It weighs a [kilogram].", "gram pound"),
        ("She [seldom] calls.", "never sometimes"),
    ],
)
def test_no_substitute_changes_a_fact(texts, marked, never):
    assert set(texts(marked)).isdisjoint(never.split())


@pytest.mark.parametrize(
    ("marked", "wanted"),
    [
        ("We meet again in a [fortnight].", "We meet again in two weeks."),
        ("The rent is due [quarterly].", "The rent is due every three months."),
        ("The charity [provides] families with food.", "The charity gives families food."),
        ("She [requested] a seat.", "She asked for a seat."),
        ("We [anticipate] opening in May.", "We expect to open in May."),
        ("It reached speeds [in excess of] 90 mph.", "It reached speeds over 90 mph."),
        ("He [fibbed] to us.", "He lied to us."),
        ("You [failed to] tell us.", "You did not tell us."),
        ("She [got the school off the ground].", "She got the school started."),
        ("Most people can claim [PIP] now.", "Most people can claim Personal Independence Payment now."),
    ],
)
def test_the_first_substitute_reads_rightly(rewritten, marked, wanted):
    assert rewritten(marked)[0] == wanted


@pytest.mark.parametrize(
    ("marked", "never"),
    [
        ("The town [lies] on the coast.", "lays"),
        ("The answer [lies] elsewhere.", "lays"),
        ("He has [failed to] pay.", "not"),
        ("The teachers are [focused], now, on the hall.", "concentrate"),
        ("Tell us about any blood in your [stools].", "poos poops"),
    ],
)
def test_no_substitute_reads_as_a_slip(texts, marked, never):
    assert set(texts(marked)).isdisjoint(never.split())


@pytest.mark.parametrize(
    "marked",
    [
        "The [autistic] boy smiled.",
        "She is a [transgender] woman.",
        "He had an [illegitimate] son.",
        "It helps [disabled] people.",
        "He is a [schizophrenic] patient.",
        "She teaches [deaf] children.",
    ],
)
def test_a_word_for_people_gets_only_the_dictionarys_own_substitutes(workbench, texts, marked):
    text, start = marked.replace("[", "").replace("]", ""), marked.index("[")
    senses = workbench.senses.of(workbench.parser.slot(text, start, marked.index("]") - 1))
    entry = next(sense.entry for sense in senses if "people" in sense.flags)
    assert set(texts(marked)) <= {each.lemma for each in entry.substitutes}


def test_a_level_belongs_to_a_sense(workbench):
    from plainer.advice.substitutes.levels import rated_in_sense, sense_as_substitute

    write = workbench.suggester.lexicons.dictionary.senses("write", "verb")[0]
    rated = rated_in_sense("pen", sense_as_substitute("pen", "verb", write), workbench.norms)
    assert workbench.norms.of("pen").cefr < 2 < 4 <= rated.cefr


def test_nothing_is_confident_while_the_sense_is_in_doubt(engine, suggest):
    doubtful = 0
    for word in "conviction solution capacity disposition resolution reception provision".split():
        marked = f"We discussed the [{word}]."
        if engine.meanings(f"We discussed the {word}.", 17, 17 + len(word))[0].chance < 0.7:
            doubtful += 1
            assert not any(each.confident for each in suggest(marked))
    assert doubtful


def test_three_in_four_everyday_words_with_several_senses_have_a_firm_substitute(suggest):
    marked = """They [run] a shop. She [holds] the record. It is a [hard] question. He [left] the room.
        We [raised] some money. That is a [fair] price. The [point] is clear. They [fixed] the roof.
        She [got] a letter. It was a [bright] idea. He [broke] the rule. The [main] road is shut.
        Please [keep] the change. They [settled] the argument. It is a [common] problem.
        We [face] a choice."""
    sentences = [each.strip() + "." for each in marked.split(".") if each.strip()]
    firm = [any(not each.weak for each in suggest(sentence)) for sentence in sentences]
    assert sum(firm) >= 0.75 * len(firm)
