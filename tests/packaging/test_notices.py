import tomllib
from importlib import metadata
from pathlib import Path

import docx
import pytest
from packaging.requirements import Requirement

from freezing import contents, notices
from plainer import paths


def dependencies(requirements):
    for requirement in map(Requirement, requirements):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            yield requirement.name
            yield from dependencies(metadata.requires(requirement.name) or ())


def test_every_dependency_has_a_licence_text():
    project = tomllib.loads((paths.bundle() / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for name in set(dependencies(project["dependencies"])):
        assert len(notices.licence_of(metadata.distribution(name))) > 100, name


def test_the_libraries_inside_a_wheel_have_their_notices():
    text = notices.licence_of(metadata.distribution("pypdfium2"))
    assert all(name in text for name in ("PDFium Authors", "FreeType", "libpng"))


def test_a_package_with_no_licence_stops_the_build(tmp_path):
    (tmp_path / "METADATA").write_text("Name: Un_Licensed\nVersion: 1\n")
    with pytest.raises(notices.MissingLicenceError, match=r"un-licensed\.txt"):
        notices.licence_of(metadata.PathDistribution(tmp_path))


def test_notices_cover_what_is_bundled_and_nothing_else(tmp_path):
    name, source, _ = notices.write(tmp_path, [("docx", docx.__file__, "PYMODULE")])
    text = Path(source).read_text(encoding="utf-8")
    assert name == f"{contents.BUNDLED}/resources/NOTICES.txt"
    for words in ("- python-docx", "Steve Canny", "Princeton", "Kuperman", "PYTHON SOFTWARE FOUNDATION"):
        assert words in text
    assert "SIL OPEN FONT LICENSE" in text.upper()
    assert "pytest" not in text
