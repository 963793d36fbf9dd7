"""Everything that an editor can ask for, with its place in the menus and its keys."""

import sys
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from plainer.errors import PlainerError

Keys = QKeySequence.StandardKey
_STEP_KEY = "Meta" if sys.platform == "darwin" else "Alt"
"""On a Mac, Option with a figure types a character, and "Meta" is Control."""
SHARED = ("replace", "keep", "remove", *(f"pick_{number}" for number in range(1, 10)))
"""The same keys serve every step, so each of these does what suits the kind of item that is current."""


class Command(NamedTuple):
    name: str
    title: str
    keys: tuple[Keys | str, ...] = ()
    """Qt's standard keys are each system's own, and "Ctrl" is Command on a Mac."""
    checked: bool | None = None


class Menu(NamedTuple):
    name: str
    title: str
    items: tuple["Command | Menu | None", ...] = ()


MENUS = (
    Menu("file", "&File", (
        Command("new", "&New Window", (Keys.New,)),
        Command("open", "&Open…", (Keys.Open,)),
        Menu("recent", "Open &Recent"),
        Command("sample", "Open the Sa&mple Article"),
        None,
        Command("save", "&Save", (Keys.Save,)),
        Command("save_as", "Save &As…", ("Ctrl+Shift+S",)),
        Command("easier", "Start an Easier &Version"),
        None,
        Command("export_word", "Export to &Word…", ("Ctrl+Shift+W",)),
        Command("export_text", "Export &Text or Markdown…", ("Ctrl+Shift+T",)),
        Command("export_report", "&Export a Report…", ("Ctrl+Shift+R",)),
        Command("export_pdf", "Export to P&DF…"),
        Command("editor_name", "&Your Name on Changes…"),
        Command("print", "&Print…", ("Ctrl+P",)),
        None,
        Command("close", "&Close Window", ("Ctrl+W",)),
        Command("quit", "&Quit", ("Ctrl+Q",)),
    )),
    Menu("edit", "&Edit", (
        Command("undo", "&Undo", (Keys.Undo,)),
        Command("redo", "&Redo", (Keys.Redo,)),
        None,
        Command("cut", "Cu&t", (Keys.Cut,)),
        Command("copy", "&Copy", (Keys.Copy,)),
        Command("paste", "&Paste", (Keys.Paste,)),
        Command("select_all", "Select &All", (Keys.SelectAll,)),
        None,
        Command("find", "&Find and Replace", (Keys.Find, Keys.Replace)),
        Command("find_next", "Find &Next", (Keys.FindNext,)),
        Command("find_previous", "Find Pre&vious", (Keys.FindPrevious,)),
        Command("join_lines", "&Join Broken Lines", ("Ctrl+J",)),
        None,
        Command("glossary", "&Glossary…", ("Ctrl+Shift+Y",)),
        Command("house_lists", "&House Lists…", ("Ctrl+Shift+H",)),
        Command("habits", "Your Ha&bits…"),
        None,
        Command("reader", "Choose the R&eader", ("Ctrl+U",)),
        Command("targets", "Tar&gets…", ("Ctrl+Shift+U",)),
        Command("unknown_words", "Go to the Words Above the Rea&der"),
        Command("language_model", "&Models…"),
        Command("sentence_model", "Sentence Mode&l…"),
    )),
    Menu("format", "F&ormat", (
        Command("bold", "&Bold", ("Ctrl+B",), checked=False),
        Command("italic", "&Italic", ("Ctrl+I",), checked=False),
        None,
        Command("body_text", "Body &Text", ("Ctrl+Shift+N",), checked=True),
        *(Command(f"heading_{n}", f"Heading &{n}", (f"Ctrl+Alt+{n}",), checked=False) for n in (1, 2, 3)),
        None,
        Command("bullets", "Bulleted &List", ("Ctrl+Shift+L",), checked=False),
        Command("numbers", "&Numbered List", ("Ctrl+Alt+N",), checked=False),
        None,
        Command("next_misspelling", "Next &Misspelling", ("Ctrl+;",)),
    )),
    Menu("review", "&Review", (
        Menu("steps", "&Step", (
            Command("step_shorten", "&Shorten", (f"{_STEP_KEY}+1",)),
            Command("step_sentences", "S&entences", (f"{_STEP_KEY}+2",)),
            Command("step_words", "&Words", (f"{_STEP_KEY}+3",)),
            Command("step_check", "&Check", (f"{_STEP_KEY}+4",)),
            None,
            Command("next_step", "&Next Step", ("F7",)),
            Command("previous_step", "&Previous Step", ("Shift+F7",)),
        )),
        Command("next", "&Next Item", ("F8",)),
        Command("previous", "&Previous Item", ("Shift+F8",)),
        Menu("choose", "C&hoose a Substitute or Rewrite", (
            *(Command(f"pick_{number}", f"Number &{number}", (f"Ctrl+{number}",)) for number in range(1, 10)),
            Command("own", "&Type Your Own", ("Ctrl+T",)),
            None,
            Command("try_again", "Try for Other &Rewrites", ("Shift+F5",)),
            Command("more", "Show &More Substitutes", ("Ctrl+Shift+M",)),
            Command("votes", "&Why This Order?", ("Ctrl+Shift+I",)),
        )),
        Command("meaning", "An&other Meaning", ("Ctrl+Shift+J",)),
        None,
        Command("replace", "Use o&r Replace", ("Ctrl+Return", "Ctrl+Enter")),
        Command("use_and_edit", "Use and Ed&it", ("Ctrl+Shift+Return", "Ctrl+Shift+Enter")),
        Command("keep", "&Keep", ("Ctrl+K",)),
        Command("explain", "&Explain", ("Ctrl+E",)),
        Command("remove", "Re&move or Cut", ("Ctrl+D",)),
        Command("everywhere", "Every&where in This Article", ("Ctrl+L",), checked=False),
        Menu("house", "Add to House &Lists", (
            Command("house_known", "Our Readers &Know This Word", ("Ctrl+Shift+F",)),
            Command("house_keep", "&Always Keep This Word", ("Ctrl+Shift+K",)),
            Command("house_replace", "Always &Replace It with This Substitute", ("Ctrl+Shift+A",)),
        )),
        None,
        Command("cut_aside", "Cut the &Aside, or Else the Sentence", ("Ctrl+Shift+X",)),
        Command("cut_sentence", "&Cut the Sentence", ("Ctrl+Shift+D",)),
        Command("cut_paragraph", "Cut the Para&graph", ("Ctrl+Shift+P",)),
        None,
        Command("draft", "&Draft Confident Changes", ("Ctrl+Shift+C",)),
        Command("whole_draft", "Draft with Rewrites and C&uts…", ("Ctrl+Shift+E",)),
        Command("next_decision", "Next Decisi&on", ("F9",)),
        Command("previous_decision", "Previous Decision", ("Shift+F9",)),
        Command("revert", "Take the Decision &Back", ("Ctrl+R",)),
        Command("reconsider", "Choose Another Substitute &for It", ("Ctrl+Shift+B",)),
    )),
    Menu("view", "&View", (
        Command("show_original", "Show &Original", ("Ctrl+Shift+O",), checked=False),
        None,
        Command("filter_metaphor", "&Metaphors", ("F2",), checked=True),
        Command("filter_complex", "Comple&x Words", ("Shift+F2",), checked=True),
        Command("filter_change", "Marks to &Change", ("F4",), checked=True),
        Command("filter_preserve", "Marks to &Preserve", ("Shift+F4",), checked=True),
        Command("worst_first", "&Worst First", ("F5",), checked=False),
        None,
        Command("larger", "&Larger Text", (Keys.ZoomIn, "Ctrl+=")),
        Command("smaller", "&Smaller Text", (Keys.ZoomOut,)),
        Command("usual_size", "&Usual Text Size", ("Ctrl+0",)),
        Menu("appearance", "&Appearance", (
            Command("system", "As the &System", checked=True),
            Command("light", "&Light", checked=False),
            Command("dark", "&Dark", checked=False),
        )),
        None,
        Command("next_pane", "Go to the &Next Part of the Window", ("F6",)),
        Command("escape", "&Back to the Article", ("Esc",)),
    )),
    Menu("help", "&Help", (
        Command("guide", "Plainer &Guide", ("F1", Keys.HelpContents)),
        Command("shortcuts", "&Keyboard Shortcuts", ("Ctrl+/",)),
        Command("about", "&About Plainer"),
    )),
)  # fmt: skip
_ROLES = {
    "quit": QAction.MenuRole.QuitRole,
    "about": QAction.MenuRole.AboutRole,
    # With no role, macOS does not pass these keys on to its Open and Save panels.
    **dict.fromkeys(("cut", "copy", "paste", "select_all"), QAction.MenuRole.TextHeuristicRole),
}


class Commands:
    """The actions of one window, by name."""

    def __init__(self, window: QMainWindow, complain: Callable[[str], None]) -> None:
        self._window, self._complain = window, complain
        self._actions: dict[str, QAction] = {}
        self.menus: dict[str, QMenu] = {}
        for menu in MENUS:
            window.menuBar().addMenu(self._menu(menu))
        self.before_item: Callable[[], None] = lambda: None
        """Called before a shared command, to settle what is current."""
        self._kind = ""
        self._handlers: dict[tuple[str, str], Callable[[], object]] = {}
        self._enabled: dict[tuple[str, str], bool] = {}
        for name in SHARED:
            self[name].triggered.connect(lambda _=False, name=name: self._run_shared(name))

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def on(self, **handlers: Callable[[], object]) -> None:
        """A shared command given here is for words."""
        for name, handler in handlers.items():
            if name in SHARED:
                self.on_item("word", **{name: handler})
            else:
                self[name].triggered.connect(lambda _=False, handler=handler: self.run(handler))

    def on_item(self, kind: str, **handlers: Callable[[], object]) -> None:
        """Say what shared commands do while an item of this kind is current."""
        for name, handler in handlers.items():
            self._handlers[kind, name] = handler
            self.enable_for(kind, self._enabled.get((kind, name), True), name)

    def enable_for(self, kind: str, is_enabled: bool, *names: str) -> None:
        for name in names:
            self._enabled[kind, name] = is_enabled
            if kind == self._kind:
                self[name].setEnabled(is_enabled)

    def turn_to(self, kind: str) -> None:
        self._kind = kind
        for name in SHARED:
            self[name].setEnabled(self._enabled.get((kind, name), False))

    def run(self, handler: Callable[[], object]) -> None:
        """Do something that the editor asked for, and tell them if it cannot be done."""
        try:
            handler()
        except PlainerError as error:
            self._complain(str(error))

    def enable(self, is_enabled: bool, *names: str) -> None:
        for name in names:
            if name in SHARED:
                self.enable_for("word", is_enabled, name)
            else:
                self[name].setEnabled(is_enabled)

    def _run_shared(self, name: str) -> None:
        self.before_item()
        if self[name].isEnabled() and (handler := self._handlers.get((self._kind, name))):
            self.run(handler)

    def _menu(self, menu: Menu) -> QMenu:
        made = self.menus[menu.name] = QMenu(menu.title, self._window)
        for item in menu.items:
            if item is None:
                made.addSeparator()
            elif isinstance(item, Menu):
                made.addMenu(self._menu(item))
            else:
                made.addAction(self._action(item))
        return made

    def _action(self, command: Command) -> QAction:
        action = self._actions[command.name] = QAction(command.title, self._window)
        keys: list[QKeySequence] = []
        for key in command.keys:
            meant = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            keys += [each for each in meant if each not in keys]
        action.setShortcuts(keys)
        action.setCheckable(command.checked is not None)
        action.setChecked(bool(command.checked))
        action.setMenuRole(_ROLES.get(command.name, QAction.MenuRole.NoRole))
        return action
