"""Everything that an editor can ask for, with its place in the menus and its keys."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from plainer.errors import PlainerError

Keys = QKeySequence.StandardKey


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
        None,
        Command("reader", "Choose the R&eader", ("Ctrl+U",)),
        Command("target_length", "Target &Length…", ("Ctrl+Shift+U",)),
        Command("language_model", "Language &Model…"),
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
        Command("next", "&Next Mark", ("F8",)),
        Command("previous", "&Previous Mark", ("Shift+F8",)),
        Menu("choose", "C&hoose a Substitute", (
            *(Command(f"pick_{number}", f"Number &{number}", (f"Ctrl+{number}",)) for number in range(1, 10)),
            Command("own", "&Type Your Own", ("Ctrl+T",)),
            None,
            Command("more", "Show &More Substitutes", ("Ctrl+Shift+M",)),
            Command("votes", "&How SimpLex Ranked These", ("Ctrl+Shift+I",)),
        )),
        Command("meaning", "An&other Meaning", ("Ctrl+Shift+J",)),
        None,
        Command("replace", "&Replace", ("Ctrl+Return", "Ctrl+Enter")),
        Command("keep", "&Keep", ("Ctrl+K",)),
        Command("explain", "&Explain", ("Ctrl+E",)),
        Command("remove", "Re&move", ("Ctrl+D",)),
        Command("everywhere", "Every&where in This Article", ("Ctrl+L",), checked=False),
        Menu("house", "Add to House &Lists", (
            Command("house_known", "Our Readers &Know This Word", ("Ctrl+Shift+F",)),
            Command("house_keep", "&Always Keep This Word", ("Ctrl+Shift+K",)),
            Command("house_replace", "Always &Replace It with This Substitute", ("Ctrl+Shift+A",)),
        )),
        None,
        Command("next_sentence", "Next &Sentence", ("F7",)),
        Command("previous_sentence", "Previous Sentence", ("Shift+F7",)),
        Command("mend_sentence", "Use the F&irst Rewrite", ("Ctrl+Shift+Return",)),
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

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def on(self, **handlers: Callable[[], object]) -> None:
        for name, handler in handlers.items():
            self[name].triggered.connect(lambda _=False, handler=handler: self.run(handler))

    def run(self, handler: Callable[[], object]) -> None:
        """Do something that the editor asked for, and tell them if it cannot be done."""
        try:
            handler()
        except PlainerError as error:
            self._complain(str(error))

    def enable(self, is_enabled: bool, *names: str) -> None:
        for name in names:
            self[name].setEnabled(is_enabled)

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
