import pytest
from PySide6.QtGui import QImageReader

from freezing import icons


@pytest.mark.parametrize(
    ("write", "name", "sizes"),
    [
        (icons.write_ico, "plainer.ico", {16, 32, 48, 256}),
        (icons.write_icns, "plainer.icns", {32, 512, 1024}),
    ],
)
def test_another_reader_finds_the_picture_at_every_size(qapp, tmp_path, write, name, sizes):
    reader = QImageReader(str(write(tmp_path / name)))
    images = [reader.read() for index in range(reader.imageCount()) if reader.jumpToImage(index)]
    assert sizes <= {image.width() for image in images}
    for image in images:
        assert image.pixelColor(0, 0).alpha() == 0
        assert image.pixelColor(image.width() // 2, image.height() * 5 // 6).alpha() == 255
