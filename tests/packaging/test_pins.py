import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from plainer import paths

PROJECT = tomllib.loads((paths.bundle() / "pyproject.toml").read_text(encoding="utf-8"))
SYSTEMS = [("linux", "x86_64"), ("win32", "AMD64"), ("darwin", "arm64"), ("darwin", "x86_64")]


def applying(lines, system):
    environment = dict(zip(("sys_platform", "platform_machine"), system, strict=True))
    requirements = (Requirement(line) for line in lines if not line.startswith("#"))
    return [each for each in requirements if not each.marker or each.marker.evaluate(environment)]


def pins(file, system):
    found = applying((paths.bundle() / file).read_text(encoding="utf-8").splitlines(), system)
    return {each.name: str(each.specifier).removeprefix("==") for each in found}


@pytest.mark.parametrize("system", SYSTEMS)
def test_ci_tests_the_versions_that_ship_and_they_suit_the_project(system):
    shipped, tested = pins("packaging/requirements.txt", system), pins(".ci/requirements.txt", system)
    assert shipped.items() <= tested.items()
    groups = PROJECT["dependency-groups"]
    wanted = (PROJECT["project"]["dependencies"] + groups["freeze"], shipped), (groups["dev"], tested)
    for lines, pinned in wanted:
        for each in applying(lines, system):
            version = pinned.get(canonicalize_name(each.name))
            assert version and version in each.specifier, f"Run packaging/pin.sh for {each.name}."
