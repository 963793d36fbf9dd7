"""Turns the right-hand panel to whatever is current. When nothing is, it says what to do next."""

from plainer.gui.parts import Parts
from plainer.gui.state.steps import STEPS, StepName
from plainer.gui.widgets.basics import announce, counted, key_name

WELCOME = (
    "Shorten: cut what your readers can do without.",
    "Sentences: rewrite those that are long or hard.",
    "Words: replace, explain or keep each marked word.",
    "Check: see that the facts have survived.",
)
KEY_TO_MARKS = (
    "A wavy line marks a metaphor, and a straight line a hard word.",
    "Orange means that an editor would change it; green, preserve it.",
)
CHOOSING: dict[StepName, tuple[str, str]] = {
    "shorten": ("Choose a sentence", "Editors would most likely cut the shaded ones."),
    "sentences": ("Choose a sentence", "The shaded ones are long or hard. You can click any other too."),
    "words": ("Choose a word", "Click any word, select a phrase, or go to the next mark."),
    "check": ("Choose an item", "Each shaded place needs a second look."),
}
FINISHED: dict[StepName, str] = {
    "shorten": "Nothing left to cut",
    "sentences": "No sentences left",
    "words": "No marks left",
    "check": "Nothing left to check",
}
AHEAD: dict[StepName, str] = {
    "sentences": "Next, rewrite the sentences that are long or hard.",
    "words": "Next, decide on the marked words.",
    "check": "Last, check the article against the original.",
}


class PanelSwitch:
    def __init__(self, parts: Parts) -> None:
        self._parts, self._panel, self._steps = parts, parts.panel, parts.steps
        lists = (each.changed for each in parts.steps.lists.values())
        for signal in (parts.current.changed, parts.steps.changed, parts.review.changed, *lists):
            signal.connect(self._turn)
        self._turn()

    def _turn(self) -> None:
        panel, place, steps = self._panel, self._parts.current.place, self._steps
        is_checked = steps.name == "check" and steps.check.is_ready and not steps.check
        kind = place.kind if place else "check done" if is_checked and self._parts.article.text else "idle"
        face = panel.faces.get(kind, panel.idle)
        focus = self._parts.window.focusWidget()
        if focus and panel.isAncestorOf(focus) and face.isHidden():
            self._parts.editor.setFocus()
        self._parts.commands.turn_to(kind)
        panel.turn_to(face)
        if face is panel.idle:
            self._say_what_next()

    def _say_what_next(self) -> None:
        parts, idle, steps = self._parts, self._panel.idle, self._steps
        listed, following = steps.listed, steps.following
        has_items = bool(parts.review.shown.any() if listed is None else listed)
        is_waiting = bool(parts.review.notice) or (listed is not None and not listed.is_ready)
        key: tuple[str, ...] = ()
        if not parts.article.text:
            heading, message, key = "Welcome", "Plainer takes an article through four steps.", WELCOME
        elif has_items:
            heading, message = CHOOSING[steps.name]
            key = (*KEY_TO_MARKS * (listed is None), self._keys())
        elif is_waiting:
            heading, message = "Nothing yet", parts.review.notice or "Reading the article…"
        else:
            heading = FINISHED[steps.name]
            message = "You can still click any word for its substitutes." if listed is None else listed.empty
            key = (*([AHEAD[following]] if following else []), *self._left_behind())
            if idle.heading.text() != heading:
                announce(idle, " ".join((f"{heading}.", *key)))
        idle.heading.setText(heading)
        idle.message.setText(message)
        idle.key.show_lines(key)
        idle.key.setVisible(bool(key))
        leads_on = bool(parts.article.text and following and not has_items and not is_waiting)
        idle.next_step.setText(f"Go to {(following or '').capitalize()}")
        idle.next_step.setVisible(leads_on)
        idle.next_item.setVisible(has_items)
        idle.buttons.setVisible(leads_on or has_items)

    def _keys(self) -> str:
        following, use, keep = (key_name(self._parts.commands[name]) for name in ("next", "replace", "keep"))
        return f"{following} goes to the next, {use} takes the advice and {keep} keeps things as they are."

    def _left_behind(self) -> list[str]:
        earlier = {name: self._steps.count(name) for name in STEPS[: STEPS.index(self._steps.name)]}
        return [f"{name.capitalize()} still has {counted(n, 'item')}." for name, n in earlier.items() if n]
