"""Turns screenshots into one small picture with numbered call-outs."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw, ImageFont

from plainer import paths
from plainer.gui.screenshots import Box, Layer

SCALE = 2
"""Pixels in the picture for each of the window's."""
INK, EDGE, BACKDROP = "#d1226b", "#a9a8a2", "#e8e7e2"
BADGE, PADDING, MARGIN = 12, 4, 16
SMOOTHING = 3


class Callout(NamedTuple):
    box: Box
    side: Literal["left", "right", "above", "below"] = "left"
    """Where its number stands."""


def draw(layers: Sequence[Layer], callouts: Sequence[Callout], crop: Box, path: Path) -> None:
    """The first layer is the window, and any others are its dialogs and menus."""
    frame = crop.grown(MARGIN if callouts else 0)
    picture = Image.new("RGB", _pixels(frame, frame)[2:], BACKDROP)
    picture.paste(_stacked(layers, crop), _pixels(crop, frame)[:2])
    # Pillow does not smooth its shapes, so they are drawn larger and then reduced.
    marks = Image.new("RGBA", _pixels(frame, frame, SMOOTHING)[2:])
    pen, scale = ImageDraw.Draw(marks), SCALE * SMOOTHING
    font = ImageFont.truetype(paths.resource("fonts") / "Inter-Bold.otf", 15 * scale)
    for callout in callouts:
        outline = _pixels(callout.box.grown(PADDING), frame, SMOOTHING)
        pen.rounded_rectangle(outline, 7 * scale, outline=INK, width=2 * scale)
    for number, callout in enumerate(callouts, 1):
        left, top, right, bottom = _pixels(_badge(callout, frame), frame, SMOOTHING)
        pen.ellipse((left, top, right, bottom), INK, "white", scale)
        pen.text(((left + right) / 2, (top + bottom) / 2), str(number), "white", font, anchor="mm")
    marks = marks.reduce(SMOOTHING)
    picture.paste(marks, mask=marks)
    path.parent.mkdir(exist_ok=True)
    _with_few_colours(picture).save(path, optimize=True)


def _stacked(layers: Sequence[Layer], crop: Box) -> Image.Image:
    picture = Image.new("RGB", _pixels(crop, crop)[2:], BACKDROP)
    for layer in layers:
        if layer.is_dialog:
            picture = Image.blend(picture, Image.new("RGB", picture.size), 0.2)
        picture.paste(Image.open(BytesIO(layer.png)), _pixels(layer.box, crop)[:2])
        if layer is not layers[0]:
            ImageDraw.Draw(picture).rectangle(_pixels(layer.box.grown(1), crop), outline=EDGE, width=SCALE)
    pen = ImageDraw.Draw(picture)
    pen.rectangle((0, 0, picture.width - 1, picture.height - 1), outline=EDGE, width=SCALE)
    return picture


def _badge(callout: Callout, frame: Box) -> Box:
    left, top, right, bottom = callout.box.grown(PADDING + BADGE - 4)
    across, down = (left + right) // 2, (top + bottom) // 2
    places = {"left": (left, down), "right": (right, down), "above": (across, top), "below": (across, bottom)}
    (x, y), room = places[callout.side], frame.grown(-BADGE)
    x, y = min(max(x, room.left), room.right), min(max(y, room.top), room.bottom)
    return Box(x, y, x, y).grown(BADGE)


def _pixels(box: Box, origin: Box, times: int = 1) -> tuple[int, int, int, int]:
    x, y, scale = origin.left, origin.top, SCALE * times
    return (box.left - x) * scale, (box.top - y) * scale, (box.right - x) * scale, (box.bottom - y) * scale


def _with_few_colours(picture: Image.Image) -> Image.Image:
    return picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE)
