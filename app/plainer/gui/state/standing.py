"""Where the article stands: its figures before and now, and the length to aim for."""

from PySide6.QtCore import QObject, Signal

from plainer.article.figures import Progress, suggested_length
from plainer.gui.state.open_article import OpenArticle


class Standing(QObject):
    changed = Signal()
    """There are new figures, or a new target."""

    def __init__(self, article: OpenArticle) -> None:
        super().__init__()
        self._article = article
        self.before: Progress | None = None
        self.now: Progress | None = None
        """Either is None until it has been measured."""

    @property
    def usual_length(self) -> int:
        start = self.before or self.now
        return suggested_length(start.length if start else 0, self._article.reader)

    @property
    def target_length(self) -> int:
        """In words. It is 0 until the article has been measured, unless the editor has set it."""
        return self._article.work.target_length or self.usual_length
