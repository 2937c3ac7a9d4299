import pytest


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
