"""Keeps the masked model's answers on disk, so that changing a feature needs no new passes."""

import hashlib
from pathlib import Path

import numpy as np

from plainer.networks.masked import MODEL_FILE, Guesses, MaskedModel
from plainer.networks.transfer import sha256_of
from plainer_lab.sources import workspace


class RememberingModel(MaskedModel):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, threads=1)
        self._kept = workspace(f"passes/{sha256_of(folder / MODEL_FILE)[:16]}")

    def guess(self, before: str, original: str, after: str) -> Guesses:
        path = self._kept / f"{hashlib.sha256(f'{before}|{original}|{after}'.encode()).hexdigest()[:24]}.npy"
        if not path.exists():
            with path.with_suffix(".part").open("wb") as file:
                np.save(file, np.array(super().guess(before, original, after), dtype=np.float16))
            path.with_suffix(".part").replace(path)
        return Guesses(*np.load(path).astype(np.float32))
