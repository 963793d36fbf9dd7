"""What the docs and the installers say of non-commercial data is what the manifest says."""

import json
import re

import pytest

from plainer import paths

SOURCES = json.loads(paths.resource("manifest.json").read_text(encoding="utf-8"))["sources"]


def listed_under(heading):
    page = (paths.bundle() / "docs" / "licences.md").read_text(encoding="utf-8")
    section = page.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    rows = [line.strip("| ").split(" | ") for line in section.split("\n") if line.startswith("| ")][1:]
    assert all(use for _, _, use, _ in rows)
    return {name: (terms, set(re.findall("`(.+?)`", files))) for name, terms, _, files in rows}


@pytest.mark.parametrize(
    ("heading", "belongs"),
    [
        ("Sources for non-commercial use only", lambda source: source["non_commercial"]),
        ("Sources that state no terms", lambda source: source["terms"] == "Not stated"),
    ],
)
def test_the_page_lists_exactly_the_manifests_sources_with_their_files(heading, belongs):
    assert listed_under(heading) == {
        source["name"]: (source["terms"], {use.partition(",")[0] for use in source["used_in"]})
        for source in filter(belongs, SOURCES)
    }


@pytest.mark.parametrize("name", ["windows/installer.nsi", "read-me.txt"])
def test_the_installers_say_so(name):
    words = (paths.bundle() / "packaging" / name).read_text(encoding="utf-8").replace("\\\n", "").split()
    assert "is for non-commercial use only" in " ".join(words)
