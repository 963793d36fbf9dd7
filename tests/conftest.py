import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("POT_BACKEND_DISABLE_PYTORCH", "1")
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def scratch_home(request, tmp_path_factory):
    """Keep tests away from the user's folder. Quality runs use the given one, with its masked model."""
    with pytest.MonkeyPatch.context() as patch:
        if request.config.option.markexpr != "quality" or "PLAINER_HOME" not in os.environ:
            patch.setenv("PLAINER_HOME", str(tmp_path_factory.mktemp("home")))
        yield Path(os.environ["PLAINER_HOME"])


@pytest.fixture(scope="session")
def engine(scratch_home):
    from plainer import Engine

    return Engine.load(language_model=False)


@pytest.fixture(scope="session")
def workbench(engine):
    return engine._workbench


@pytest.fixture(scope="session")
def norms(workbench):
    return workbench.norms


@pytest.fixture(scope="session")
def parser(workbench):
    return workbench.parser


@pytest.fixture(scope="session")
def corpora():
    assert "PLAINER_CORPORA" in os.environ, "Set PLAINER_CORPORA to the folder of corpora (docs/training.md)."
    return Path(os.environ["PLAINER_CORPORA"])
