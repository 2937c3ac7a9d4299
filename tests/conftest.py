import os
import signal
import sys

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

# The tests already fill the cores. OpenBLAS's threads spin while they wait for one, which makes
# small matrix products several times slower. It reads this when NumPy is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Many containers forbid bytecode files. Each process that a test starts would then compile Numba
# and FastAPI from source, and each run would rewrite every test's assertions.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# A shell ignores Ctrl+C in a job that it starts in the background, and some tests send it.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Every run tries the same examples, and a slow machine fails none of them.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# Hypothesis also draws on the constants in whichever of our modules are loaded, so a test would get
# other examples alone than in the suite. No setting turns that off.
pytest.MonkeyPatch().setattr(providers, "is_local_module_file", lambda _: False)


@pytest.fixture(scope="session", autouse=True)
def _no_real_data_folder(tmp_path_factory):
    """Covers fixtures that outlive a test, which are set up before `data_home`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RAZZ_DATA", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(autouse=True)
def data_home(tmp_path_factory, monkeypatch):
    """The default data folder for one test and the processes that it starts."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("RAZZ_DATA", str(folder))
    return folder
