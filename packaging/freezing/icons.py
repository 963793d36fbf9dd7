"""Draws resources/icon.svg into the icon files of Windows and macOS. Both are lists of PNG images."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from plainer import paths

_ICO_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)
_ICNS_SIZES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
    b"ic10": 1024,
}
_MAC_MARGIN = 0.056
"""Brings the rounded square to four fifths of the image, like its neighbours in the Dock."""


def write_ico(path: Path) -> Path:
    header, images = struct.pack("<HHH", 0, 1, len(_ICO_SIZES)), b""
    for size in _ICO_SIZES:
        image, offset = _png(size), 6 + 16 * len(_ICO_SIZES) + len(images)
        header += struct.pack("<BBBBHHII", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        images += image
    path.write_bytes(header + images)
    return path


def write_icns(path: Path) -> Path:
    images = b"".join(_block(kind, _png(size, _MAC_MARGIN)) for kind, size in _ICNS_SIZES.items())
    path.write_bytes(_block(b"icns", images))
    return path


def _block(kind: bytes, data: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(data)) + data


def _png(size: int, margin: float = 0) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    edge, side = size * margin, size * (1 - 2 * margin)
    with QPainter(image) as painter:
        QSvgRenderer(str(paths.resource("icon.svg"))).render(painter, QRectF(edge, edge, side, side))
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())
