"""Remakes the pictures in docs/guide and the README, with the optional models that are installed."""

import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from plainer import paths
from plainer.gui.control import sentence_advice
from plainer.gui.launch import running_desktop
from plainer.gui.state.habits import SharedHabits
from plainer.gui.state.settings import Settings
from plainer_lab.guide.camera import Camera
from plainer_lab.guide.drawing import SCALE
from plainer_lab.guide.tour import Tour

SCREEN = {"name": "guide", "width": 1600 * SCALE, "height": 1000 * SCALE}


def run(corpora: Path) -> None:
    with TemporaryDirectory() as folder:
        screens = Path(folder) / "screens.json"
        screens.write_text(json.dumps({"screens": [SCREEN]}), encoding="utf-8")
        os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={screens}"
        os.environ["QT_SCALE_FACTOR"] = str(SCALE)
        # The tour reads one sentence's rewrites, so the model need not work on the next ones.
        sentence_advice.AHEAD = 0
        with running_desktop() as desktop:
            # The worker has started in the usual home, with its models. The window gets an empty one.
            os.environ["PLAINER_HOME"] = folder
            desktop.settings, desktop.habits = Settings(Path(folder)), SharedHabits()
            desktop.settings.set("model_offered", "yes")
            desktop.set_appearance("light")
            Tour(desktop, Camera(paths.bundle() / "docs")).go()
