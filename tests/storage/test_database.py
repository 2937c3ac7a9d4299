import sqlite3
import sys
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from razz import storage
from razz.storage.database import connect_to_copy, read_only_uri
from razz.storage.migrations import MIGRATIONS

ADD_NOTES = ("CREATE TABLE notes (text TEXT)", "INSERT INTO notes SELECT key FROM owners")


def ask(folder, sql):
    with closing(sqlite3.connect(folder / "razz.db")) as database:
        return [value for (value,) in database.execute(sql)]


@pytest.fixture
def folder(tmp_path):
    with closing(storage.connect(tmp_path / "games")) as database:
        database.execute("INSERT INTO owners VALUES ('ann')")
    return tmp_path / "games"


def test_a_new_database_has_a_version_and_syncs_every_commit(folder):
    assert ask(folder, "PRAGMA user_version") == [len(MIGRATIONS)]
    with closing(storage.connect(folder)) as database:
        assert database.execute("PRAGMA synchronous").fetchone() == (2,)
        assert database.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such modes")
def test_other_users_cannot_read_the_decks(folder):
    with closing(storage.connect(folder)):
        assert {path.stat().st_mode & 0o077 for path in [folder, *folder.iterdir()]} == {0}


def test_a_migration_runs_once_and_keeps_the_data(folder):
    for _ in range(2):
        storage.connect(folder, [*MIGRATIONS, ADD_NOTES]).close()
    assert ask(folder, "SELECT text FROM notes") == ["ann"]
    assert ask(folder, "PRAGMA user_version") == [len(MIGRATIONS) + 1]


def test_a_failed_migration_leaves_no_trace(folder):
    with pytest.raises(storage.StorageError, match="no such table: missing"):
        storage.connect(
            folder, [*MIGRATIONS, ADD_NOTES, ("DROP TABLE owners", "DROP TABLE missing")]
        )
    assert ask(folder, "PRAGMA user_version") == [len(MIGRATIONS)]
    assert ask(folder, "SELECT key FROM owners") == ["ann"]
    assert not ask(folder, "SELECT name FROM sqlite_master WHERE name = 'notes'")


def test_a_newer_database_is_refused_and_left_alone(folder):
    storage.connect(folder, [*MIGRATIONS, ADD_NOTES]).close()
    with pytest.raises(storage.StorageError, match="newer release"):
        storage.connect(folder)
    assert ask(folder, "PRAGMA user_version") == [len(MIGRATIONS) + 1]


@pytest.mark.parametrize("is_in_use", [False, True])
def test_a_copy_is_whole_and_up_to_date_and_the_original_is_untouched(folder, is_in_use):
    with closing(storage.connect(folder)) as writer:
        writer.execute("INSERT INTO owners VALUES ('ben')")
        if not is_in_use:
            writer.close()
        before = sorted(folder.iterdir())
        with closing(connect_to_copy(folder / "razz.db", [*MIGRATIONS, ADD_NOTES])) as copy:
            assert sorted(copy.execute("SELECT text FROM notes")) == [("ann",), ("ben",)]
        assert sorted(folder.iterdir()) == before
    assert ask(folder, "PRAGMA user_version") == [len(MIGRATIONS)]


@pytest.mark.skipif(sys.platform == "win32", reason="the share would have to exist")
def test_sqlite_takes_the_address_of_a_share_with_an_awkward_name(folder):
    moved = folder.rename(folder.with_name("50% of #1? é"))
    address = read_only_uri(PureWindowsPath(f"/{moved}/razz.db"))  # //tmp/... stands for a share.
    with closing(sqlite3.connect(address, uri=True)) as database:
        assert database.execute("SELECT key FROM owners").fetchall() == [("ann",)]
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            database.execute("DELETE FROM owners")


def test_some_other_file_is_refused_and_left_alone(tmp_path):
    (tmp_path / "razz.db").write_text("shopping list " * 20)
    with pytest.raises(storage.StorageError, match="not a database"):
        storage.connect(tmp_path)
    assert (tmp_path / "razz.db").read_text() == "shopping list " * 20
