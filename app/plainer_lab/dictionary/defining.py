"""The easy words that definitions are written in."""

import re

import lemminflect

from plainer_lab.dictionary.source import source_folder

LONGEST_DEFINITION = 15


class DefiningVocabulary:
    def __init__(self) -> None:
        self.words = (source_folder() / "defining-vocabulary.txt").read_text(encoding="utf-8").split()
        self._forms = set(self.words) | {"cannot", "ones", "others"}
        for word in self.words:
            self._forms.update(*lemminflect.getAllInflections(word).values())

    def strangers(self, definition: str) -> list[str]:
        """The words that are not in it, in any inflection. Names and numbers are free."""
        words = re.findall(r"\w+", re.sub(r"['’]s\b", "", definition))
        return [word for word in words if word.isalpha() and word.islower() and word not in self._forms]
