import shutil

import pytest

from freezing import icons
from windows import wrap


@pytest.fixture
def frozen(tmp_path):
    folder = tmp_path / "Zoë’s build"
    (folder / "_internal" / "Qt").mkdir(parents=True)
    for name in ("plainer.exe", "_internal/$5 café.txt", "_internal/Qt/core.dll"):
        (folder / name).write_text(name, encoding="utf-8")
    return folder


def test_the_uninstaller_names_each_file_and_empties_a_folder_before_removing_it(frozen):
    lines = wrap.removals(frozen)
    assert lines.index(r'Delete "$INSTDIR\_internal\Qt\core.dll"') < lines.index(
        r'RMDir "$INSTDIR\_internal\Qt"'
    )
    assert r'Delete "$INSTDIR\_internal\$$5 café.txt"' in lines
    assert lines[-1] == r'RMDir "$INSTDIR\_internal"'
    assert len(lines) == 5


@pytest.mark.skipif(not shutil.which("makensis"), reason="needs NSIS")
@pytest.mark.parametrize("target", sorted({"x86-unicode", wrap.TARGET}))
def test_the_installer_compiles_and_asks_for_no_administrator(frozen, tmp_path, monkeypatch, target):
    monkeypatch.setattr(wrap, "TARGET", target)
    wrap.wrap(frozen, tmp_path / "Plainer-setup.exe", "1.2.3", icons.write_ico(tmp_path / "plainer.ico"))
    program = (tmp_path / "Plainer-setup.exe").read_bytes()
    assert b'level="asInvoker"' in program
    assert "1.2.3".encode("utf-16-le") in program
