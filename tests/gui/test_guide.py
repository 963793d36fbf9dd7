"""The guide that ships, as Help shows it. `plainer-lab build guide` checks its call-outs."""

import re

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QAction

from plainer import paths
from plainer.gui.dialogs.guide import Guide, guide_pages

PAGES = {page.name: page.read_text(encoding="utf-8") for page in guide_pages()}
WORDS = "\n".join(PAGES.values())


@pytest.fixture
def guide(hands):
    hands.press("F1")
    return hands.window.findChild(Guide)


def test_every_link_leads_to_a_page_and_the_contents_lead_to_all():
    links = {name: set(re.findall(r"\]\((?!images/)(.+?)\)", page)) for name, page in PAGES.items()}
    assert set().union(*links.values()) == links["README.md"] | {"README.md"} == set(PAGES)


def test_every_picture_is_there_and_is_described():
    pictures = re.findall(r"!\[(.*)\]\(images/(.+)\)", WORDS)
    folder = guide_pages()[0].with_name("images")
    assert sorted(name for _, name in pictures) == sorted(path.name for path in folder.iterdir())
    assert len(pictures) >= 10
    assert all(len(description.split()) > 5 for description, _ in pictures)


def test_the_menu_items_and_keys_that_it_names_exist(hands):
    menus = hands.window.menuBar().actions()
    items = {
        f"{menu.iconText()} › {item.iconText().rstrip('…')}"
        for menu in menus
        for item in menu.menu().actions()
    }
    keys = {key.toString() for action in hands.window.findChildren(QAction) for key in action.shortcuts()}
    assert set() < set(re.findall(r"\*\*(\w+ › .+?)\*\*", WORDS)) <= items
    reference = (paths.bundle() / "docs" / "window.md").read_text(encoding="utf-8")
    assert set() < set(re.findall(r"(?:Ctrl\+|Shift\+|Alt\+)+\w+|\bF\d\b", WORDS + reference)) <= keys


def test_help_shows_each_page_with_its_pictures_fitted(guide):
    assert guide.contents.count() == len(PAGES)
    for row, (name, words) in enumerate(PAGES.items()):
        guide.page.anchorClicked.emit(QUrl(name))
        document = guide.page.document()
        assert guide.page.toPlainText().startswith(guide.contents.item(row).text())
        assert document.idealWidth() <= guide.page.viewport().width()
        assert document.size().height() > 300 * words.count("![")
