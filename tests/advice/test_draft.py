import re
from types import SimpleNamespace

import pytest

from plainer.advice.draft import Drafter
from plainer.advice.marks.results import Analysis, Mark
from plainer.advice.substitutes.suggestion import Suggestion
from plainer.article.edits import Span, apply_edits
from plainer.article.readers import READERS
from plainer.editing.replacement import ready_text
from plainer.house.lists import HouseEntry, HouseLists

READER = READERS["grade-4"]
CONFIDENT = 0.75


@pytest.fixture
def drafted(parser):
    """Drafts a text whose marks are written in, as `[word: substitute fit, ...; flags]`."""

    def draft(written, skip="", beside=None, house=()):
        text, marks, offers = "", [], {}
        for plain, word, listed, flags in re.findall(r"([^[]*)(?:\[(.*?): ([^;\]]*);?(.*?)\])?", written):
            text += plain
            if word:
                offers[len(text)] = [each.rsplit(" ", 1) for each in listed.split(", ")]
                marks.append((len(text), len(text) + len(word), flags.split()))
                text += word

        def mark(start, end, flags):
            slot, label = parser.slot(text, start, end), "preserve" if "preserve" in flags else "change"
            kinds = "quoted" in flags, "key" in flags
            return Mark(
                start, end, slot.text, False, True, 0.9, label, *kinds, ("Hard.",), slot.lemma, "word"
            )

        def suggest(slot, reader):
            listed = offers[slot.start] if slot.article == text else beside
            return [
                Suggestion(
                    text=ready_text(slot, word.rstrip("!")),
                    fit=float(fit),
                    level="age 6",
                    above_reader=word.endswith("!"),
                    figurative=False,
                    weak=float(fit) < 0.2,
                    confident=not place and float(fit) >= CONFIDENT,
                    votes=(),
                )
                for place, (word, fit) in enumerate(listed)
            ]

        drafter = Drafter(
            parser,
            SimpleNamespace(analyze=lambda *_, **__: Analysis((), tuple(mark(*each) for each in marks))),
            SimpleNamespace(suggest=suggest),
        )
        spans = [Span(*found.span()) for found in re.finditer(skip, text)] if skip else []
        return apply_edits(
            text, [change.edit for change in drafter.draft(text, READER, spans, HouseLists(house))]
        )

    return draft


def test_only_confident_changes_are_made_and_they_read_correctly(drafted):
    written = "It was a [candid: honest .95] reply. They [commenced: begin .83] late."
    assert drafted(written) == "It was an honest reply. They commenced late."


def test_one_sense_gets_one_substitute_in_every_form(drafted):
    written = (
        "Work [commenced: start .95, begin .9] in May. It [commences: begin .95, start .6] again. "
        "[Commence: start .9, begin .85] now. They [commence: open .8, begin .6] it."
    )
    assert drafted(written) == "Work began in May. It begins again. Begin now. They commence it."


def test_another_sense_of_the_word_gets_its_own_substitute(drafted):
    written = "They [maintain: keep .95] order. They [maintain: say .95, keep .9] that it works."
    assert drafted(written) == "They keep order. They say that it works."


@pytest.mark.parametrize(
    "written",
    [
        "“It was [calamitous: awful .99; quoted],” she said.",
        "The [habitat: home .99; key preserve] shrank. Its [habitat: home .99] is gone.",
        "It was [substantial: large .99; preserve].",
        "She runs the [Vulnerable: weak .99] Adults Unit.",
        "This is known as [erosion: wear .99].",
        "They use a method called [selective: careful .99] [logging: cutting .99].",
        "It was [calamitous: disastrous! .99].",
        "It took [decades: year .99].",
        "We ate two [portions: part .99].",
    ],
)
def test_quotations_key_terms_names_measures_and_words_with_no_easy_substitute_stay(drafted, written):
    assert drafted(written) == re.sub(r"\[(.*?):.*?\]", r"\1", written)


def test_what_the_editor_has_decided_is_left_alone(drafted):
    written = "They [purchase: buy .95] eggs. It was a [candid: honest .95] reply. We [depart: leave .95]."
    assert drafted(written, skip="purchase|was a") == "They purchase eggs. It was a candid reply. We leave."


def test_the_house_lists_overrule_plainer_outside_quotations(drafted):
    house = HouseEntry("keep", "habitat"), HouseEntry("replace", "vessel", "boat")
    written = "The [habitat: home .99] had a [vessel: ship .99]. It was a vessel. “We saw a vessel.”"
    assert drafted(written, house=house) == "The habitat had a boat. It was a boat. “We saw a vessel.”"


def test_two_words_in_a_sentence_do_not_become_the_same_word(drafted):
    written = "The [immense: huge .95] hall at the end of the road had an [enormous: huge .97] door."
    assert drafted(written) == "The immense hall at the end of the road had a huge door."


def test_a_substitute_does_not_repeat_a_word_beside_it(drafted):
    assert drafted("They bought it, or [purchased: buy .95] it.") == "They bought it, or purchased it."


@pytest.mark.parametrize(("fit", "expected"), [(".85", "a large drop"), (".3", "a substantial drop")])
def test_a_substitute_must_fit_beside_its_neighbours_substitute(drafted, fit, expected):
    written = "We saw a [substantial: large .95] [reduction: drop .97]."
    assert drafted(written, beside=[("large", fit)]) == f"We saw {expected}."


def test_a_real_draft_reports_progress_and_changes_only_marked_words(workbench):
    text = "Residents purchased numerous boats. “We purchased numerous boats,” said Prudence Sterling."
    steps = []
    changes = workbench.drafter.draft(text, READER, progress=lambda *step: steps.append(step))
    assert changes
    assert all(change.substitute in change.edit.text and change.reasons for change in changes)
    assert apply_edits(text, [change.edit for change in changes]).endswith(text[text.index("“") :])
    assert steps == sorted(steps) and steps[-1][0] == steps[-1][1]
