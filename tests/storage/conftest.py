import pytest

from razz.storage.library import Library


@pytest.fixture
def library(tmp_path):
    with Library(tmp_path) as opened:
        yield opened
