"""What the window remembers from one day to the next."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from plainer.article.readers import DEFAULT_READER, READERS

MOST_RECENT = 10


class Settings:
    """A missing or damaged value reads as its default."""

    def __init__(self, folder: Path) -> None:
        self._stored = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)

    def set(self, name: str, value: str | int | QByteArray | list[str]) -> None:
        self._stored.setValue(name, value)

    def text(self, name: str) -> str:
        return str(self._stored.value(name, ""))

    def number(self, name: str, default: int) -> int:
        value = self.text(name)
        return int(value) if value.isdecimal() else default

    def data(self, name: str) -> QByteArray:
        value = self._stored.value(name)
        return value if isinstance(value, QByteArray) else QByteArray()

    @property
    def reader(self) -> str:
        return name if (name := self.text("reader")) in READERS else DEFAULT_READER

    @property
    def recent_files(self) -> list[Path]:
        self._stored.sync()
        value = self._stored.value("recent") or []
        return [Path(str(each)) for each in (value if isinstance(value, list) else [value])]

    def add_recent(self, path: Path) -> None:
        others = [each for each in self.recent_files if each != path]
        self.set("recent", [str(each) for each in [path, *others][:MOST_RECENT]])

    def flush(self) -> None:
        self._stored.sync()
