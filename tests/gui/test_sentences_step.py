import pytest

from plainer import Edit, Option, Proposal
from plainer.formats.opening import open_work
from plainer.gui.control import sentence_advice
from plainer.gui.worker.sentence_jobs import Offer, Offers

PASSIVE = "The cakes were eaten by the children."
LONG = "The {} of the town met in the old school hall on a cold and wet Friday night in the middle of May."


@pytest.fixture
def face(hands):
    return hands.parts.panel.sentence


def start(hands, text):
    hands.paste(text)
    hands.run("step_sentences")


def notes(hands):
    return [row.note for row in hands.parts.sidebar.list.rows]


def offered(hands):
    return [card.shown.new for card in hands.parts.panel.sentence.rewrites.cards if card.isVisible()]


def arrive(hands, *wordings):
    """As a late answer from the sentence model would."""
    start, end = hands.parts.current.place.span
    options = (Option("rewrite", new, (Edit(start, end, new),)) for new in wordings)
    offers = (Offer(Proposal(start, end, "sentence", (), (each,)), PASSIVE, each.text, 2) for each in options)
    hands.window.sentence_advice._take(Offers(tuple(offers)))


def test_a_long_sentence_is_listed_and_split(hands, face):
    first = "The people of the town met in the old school hall on Friday night"
    start(hands, f"{first}, but they could not agree on what to do about the road.")
    assert notes(hands) == ["long"]
    assert "<b>26 words.</b> Aim for 17 or fewer." in face.card.text()
    assert ">But</b>" in face.rewrites.cards[0].preview.text().replace(". But", "But")
    assert "Grade" in face.rewrites.cards[0].caption.text()
    face.use.click()
    hands.settle()
    assert hands.text == f"{first}. But they could not agree on what to do about the road."
    assert notes(hands) == []


def test_a_short_sentence_is_listed_for_its_hard_words_until_they_are_decided(hands, face):
    start(hands, "They mitigate the calamitous erosion of the precarious escarpment.")
    assert notes(hands) == ["hard"]
    assert "hard words" in face.card.text()
    hands.run("step_words")
    while hands.marked:
        hands.run("keep")
    assert len(hands.parts.steps.sentences) == 0


def test_cutting_a_listed_sentence_moves_on_to_the_next(hands, face):
    start(hands, f"{LONG.format('men')} It was late. {LONG.format('women')}")
    face.cut.click()
    hands.settle()
    assert hands.text == f"It was late. {LONG.format('women')}"
    assert hands.current == LONG.format("women")


def test_an_aside_becomes_a_sentence_or_is_cut(hands):
    start(hands, "The wall, which was very old, fell. The mill, which was very new, stood.")
    hands.press("Ctrl+Return")
    number = offered(hands).index("The mill stood.") + 1
    hands.press(f"Ctrl+{number}")
    assert "Leaves out “which was very new”" in hands.parts.panel.sentence.accessibleDescription()
    hands.press("Ctrl+Return")
    assert hands.text == "The wall was very old. It fell. The mill stood."


def test_rewrites_show_their_cautions_and_can_be_taken_back(hands, face):
    start(
        hands,
        "“We found three new nests on the R&D cliff above the old town at the end of May,” the team said.",
    )
    card = face.rewrites.cards[0]
    assert card.isVisible() and "R&amp;D" in card.preview.text()
    assert "⚠" in card.caption.text() and "they" in card.caption.text()
    hands.run("replace")
    assert hands.text.startswith("The team said that they found three new nests")
    hands.run("next_decision", "revert")
    assert hands.text.startswith("“We found")


def test_the_keyboard_alone_reaches_and_uses_a_rewrite(hands, face):
    start(hands, PASSIVE)
    hands.press("F6")
    assert face.rewrites.hasFocus()
    hands.press("Return")
    assert hands.text == "The children ate the cakes."
    assert hands.editor.hasFocus()


def test_use_and_edit_leaves_the_caret_in_the_new_sentence(hands, face):
    start(hands, f"{PASSIVE} The songs were sung by the men.")
    face.use_and_edit.click()
    hands.settle()
    hands.type(" Yum!")
    assert hands.text == "The children ate the cakes. Yum! The songs were sung by the men."


def test_typing_in_a_sentence_keeps_it_current_and_renews_its_rewrites(hands, face):
    start(hands, PASSIVE)
    hands.caret(hands.text.index("cakes"))
    hands.type("big ")
    assert face.isVisible() and not face.use.isEnabled()
    hands.settle()
    hands.run("replace")
    assert hands.text == "The children ate the big cakes."


def test_a_rewrite_lands_on_its_sentence_after_an_edit_before_it(hands):
    start(hands, f"It was late. {PASSIVE}")
    hands.parts.article.edit([Edit(0, 2, "The night")])
    hands.parts.commands["replace"].trigger()
    assert hands.text == "The night was late. The children ate the cakes."


def test_a_kept_sentence_stays_kept(hands, tmp_path):
    start(hands, f"It was late. {PASSIVE}")
    hands.run("keep")
    hands.caret(0)
    hands.type("Oh. ")
    hands.replace("cakes", "buns")
    hands.run("undo", "redo")
    assert hands.window.files.save_to(tmp_path / "work.plainer")
    hands.parts.article.open(open_work(tmp_path / "work.plainer")[0])
    hands.run("step_sentences")
    assert notes(hands) == []
    hands.click("eaten")
    hands.run("revert")
    assert notes(hands) == ["passive"]


def test_late_rewrites_never_move_the_one_that_is_chosen(hands, face, monkeypatch):
    monkeypatch.setattr(sentence_advice, "GLANCE_SECONDS", 0)
    start(hands, PASSIVE)
    arrive(hands, "Children ate the cakes.", "The cakes went to the children.", "Kids ate them.")
    assert offered(hands) == [
        "The children ate the cakes.",
        "Children ate the cakes.",
        "The cakes went to the children.",
    ]
    assert "Plainer’s best" in face.rewrites.cards[1].caption.text()
    assert face.caption.text() == "REWRITES"
    hands.press("Ctrl+2")
    arrive(hands, "Kids ate them.")
    assert offered(hands)[1:] == ["Children ate the cakes.", "Kids ate them."]
    hands.run("replace")
    assert hands.text == "Children ate the cakes."


def test_rewrites_that_come_at_once_stand_best_first(hands, face, monkeypatch):
    monkeypatch.setattr(sentence_advice, "GLANCE_SECONDS", float("inf"))
    start(hands, PASSIVE)
    arrive(hands, "Kids ate the cakes.", "The children ate the cakes.")
    assert offered(hands) == ["Kids ate the cakes.", "The children ate the cakes."]
    assert face.caption.text() == "REWRITES, BEST FIRST"


def test_a_sentence_with_no_rewrite_says_so_and_can_be_kept(hands, face):
    start(hands, LONG.format("men"))
    assert "no safe way" in face.status.text()
    assert (face.use.isEnabled(), face.keep.isEnabled(), face.cut.isEnabled()) == (False, True, True)


def test_without_the_sentence_model_the_panel_says_why_and_offers_it(hands, face):
    start(hands, PASSIVE)
    assert "sentence model" in face.no_model.text() and face.get_model.isVisible()
    assert not face.again.isVisible()


def test_a_sentence_shows_the_same_rewrites_when_the_editor_comes_back_to_it(hands):
    start(hands, f"{PASSIVE} The songs were sung by the men.")
    hands.window.sentence_advice._try_again()
    hands.settle()
    arrive(hands, "Kids ate the cakes.")
    hands.run("next")
    assert offered(hands) == ["The men sang the songs."]
    hands.run("previous")
    assert offered(hands) == ["The children ate the cakes.", "Kids ate the cakes."]


def test_trying_again_adds_only_what_is_new_and_says_when_nothing_is(hands, face):
    start(hands, PASSIVE)
    hands.window.sentence_advice._try_again()
    hands.settle()
    arrive(hands, "The children ate the cakes.", "Kids ate the cakes.")
    assert offered(hands) == ["The children ate the cakes.", "Kids ate the cakes."]
    arrive(hands, "Kids ate the cakes.")
    assert "no other" in face.status.text()
