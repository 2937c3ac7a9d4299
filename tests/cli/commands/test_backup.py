import json
import random
import sqlite3
import stat
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from razz import storage
from razz.storage.backups.contents import DATABASES, MANIFEST
from tests.cli.running import razz
from tests.server.conftest import opened
from tests.server.people import Person, step


@pytest.fixture
def data(tmp_path):
    """A data folder with a file of each kind."""
    folder = tmp_path / "data"
    for name, migrations in DATABASES.items():
        storage.connect(folder, migrations, name).close()
    with closing(storage.connect(folder)) as database:
        database.execute("INSERT INTO owners VALUES ('Ann')")
    (folder / "cookie.key").write_bytes(b"k" * 32)
    return folder


@pytest.fixture
def backup(data, tmp_path):
    assert razz("backup", tmp_path / "night.zip", "--data", data)[0] == 0
    return tmp_path / "night.zip"


def files_in(folder):
    paths = (path for path in folder.glob("*") if path.name != "server.lock")
    return {path.name: path.is_file() and path.read_bytes() for path in paths}


def rows_in(folder):
    def dump(name):
        with closing(sqlite3.connect(folder / name)) as database:
            return list(database.iterdump())

    return list(map(dump, DATABASES))


def refusal(*args):
    code, _, error = razz(*args)
    assert (code, error.count("\n")) == (2, 1), error
    return error


def rewrite(backup, changes, listed=None):
    """Change a backup's files, where None removes one. Its list follows, unless that is given."""
    with zipfile.ZipFile(backup) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(files.pop(MANIFEST))
    files = {name: data for name, data in (files | changes).items() if data is not None}
    manifest["files"] = listed or [name for name in files if name != MANIFEST]
    with zipfile.ZipFile(backup, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in ({MANIFEST: json.dumps(manifest)} | files).items():
            archive.writestr(name, data)


def test_a_running_game_is_backed_up_and_resumes_in_mid_hand(tmp_path):
    with opened(tmp_path / "old") as club:
        people = club.game()
        step(people)
        assert razz("backup", tmp_path / "b.zip", "--data", tmp_path / "old")[0] == 0
        said = refusal("restore", tmp_path / "b.zip", "--data", club.folder)
        assert said.startswith(f"razz: a server is using {club.folder}: stop it first")
    assert razz("restore", tmp_path / "b.zip", "--data", tmp_path / "new")[0] == 0
    with opened(tmp_path / "new") as club:
        again = [Person(club, person.table_id, person.secret) for person in people]
        assert [person.events for person in again] == [person.events for person in people]
        step(again)


def test_everything_comes_back_and_stays_private(data, backup, data_home):
    code, printed, _ = razz("restore", backup)
    assert code == 0
    assert "cookie.key, drills.db, library.db, razz.db" in printed
    assert rows_in(data_home) == rows_in(data)
    assert (data_home / "cookie.key").read_bytes() == b"k" * 32
    if sys.platform != "win32":
        paths = [backup, *data_home.iterdir()]
        assert {stat.S_IMODE(path.stat().st_mode) for path in paths} == {0o600}


def test_a_write_that_is_under_way_is_not_in_the_backup(data, tmp_path, data_home):
    before = rows_in(data)
    with closing(storage.connect(data)) as database:
        database.execute("BEGIN IMMEDIATE")
        database.execute("DELETE FROM owners")
        assert razz("backup", tmp_path / "b.zip", "--data", data)[0] == 0
    razz("restore", tmp_path / "b.zip")
    assert rows_in(data_home) == before


def test_other_files_are_kept_and_what_is_left_out_is_named(data, data_home):
    (data / "my spot.razz").write_bytes(b"solved")
    (data / "folder").mkdir()
    razz("backup", data / "first.zip", "--data", data)
    assert "Left out: 'first.zip', 'folder'" in razz("backup", data / "b.zip", "--data", data)[2]
    razz("restore", data / "b.zip")
    assert (data_home / "my spot.razz").read_bytes() == b"solved"


def test_a_backup_of_very_repetitive_data_is_not_taken_for_a_bomb(data, tmp_path):
    (data / "zeros").write_bytes(bytes(21_000_000))
    razz("backup", tmp_path / "b.zip", "--data", data)
    assert razz("restore", tmp_path / "b.zip")[0] == 0


def test_a_backup_overwrites_nothing_unasked(data, backup, tmp_path):
    before = files_in(data)
    assert "--replace" in refusal("backup", backup, "--data", data)
    assert "one of the files" in refusal("backup", data / "razz.db", "--data", data, "--replace")
    assert files_in(data)["razz.db"] == before["razz.db"]
    assert razz("backup", backup, "--data", data, "--replace")[0] == 0
    assert "nothing to back up" in refusal("backup", tmp_path / "b.zip", "--data", tmp_path / "no")


def test_a_damaged_database_is_named_and_spoils_no_backup(data, backup):
    before = backup.read_bytes()
    (data / "library.db").write_bytes(b"junk" * 2000)
    assert "library.db" in refusal("backup", backup, "--data", data, "--replace")
    assert backup.read_bytes() == before


def test_a_restore_moves_files_aside_and_only_if_asked(data, backup, data_home):
    present = {"razz.db": b"tonight", "razz.db-wal": b"its log", "notes.txt": b"mine"}
    for name, content in present.items():
        (data_home / name).write_bytes(content)
    assert "--replace" in refusal("restore", backup)
    assert files_in(data_home) == present
    printed = razz("restore", backup, "--replace")[1]
    (aside,) = data_home.glob("replaced-*")
    assert str(aside) in printed
    assert files_in(aside) | {"notes.txt": (data_home / "notes.txt").read_bytes()} == present
    assert rows_in(data_home) == rows_in(data)


def test_a_restore_that_fails_halfway_puts_everything_back(backup, data_home, monkeypatch):
    (data_home / "razz.db").write_bytes(b"tonight")
    rename = Path.rename

    def failing(source, target):
        if target == data_home / "library.db":
            raise OSError(5, "Input/output error")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", failing)
    assert "Input/output" in refusal("restore", backup, "--replace")
    assert [data for data in files_in(data_home).values() if data] == [b"tonight"]


@pytest.mark.parametrize(
    ("changes", "listed", "cause"),
    [
        *(
            ({name: b"x"}, None, "not allowed")
            for name in ("../x", "a/b", "a\\b", "C:x", ".rc", "razz.db-wal", "RAZZ.DB", "\x1b[2J")
        ),
        ({"razz.db": None}, ["razz.db", "drills.db", "library.db", "cookie.key"], "that it lists"),
        ({"extra": b"x"}, ["razz.db", "drills.db", "library.db", "cookie.key"], "that it lists"),
        (dict.fromkeys(DATABASES), None, "no database"),
        ({"drills.db": b"junk" * 2000}, None, "drills.db is damaged"),
        ({"zeros": 21_000_000}, None, "250 times its size"),
        ({MANIFEST: b"[]"}, None, "list of files is damaged"),
        ({MANIFEST: b'{"format":2,"made":"2027-01-01T00:00Z","files":["a"]}'}, None, "newer"),
    ],
)
def test_a_hostile_backup_changes_nothing(data, backup, changes, listed, cause):
    changes = {name: bytes(it) if isinstance(it, int) else it for name, it in changes.items()}
    rewrite(backup, changes, listed)
    before = files_in(data), files_in(data.parent)
    assert cause in refusal("restore", backup, "--data", data, "--replace")
    assert (files_in(data), files_in(data.parent)) == before


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        ("PRAGMA user_version = 999", "newer release"),
        ("DROP TABLE hands", "tables that razz makes"),
        ("CREATE TRIGGER t AFTER INSERT ON log BEGIN DELETE FROM hands; END", "tables that razz"),
    ],
)
def test_a_database_that_is_not_ours_is_refused(data, backup, sql, cause):
    with closing(storage.connect(data)) as database:
        database.execute(sql)
    rewrite(backup, {"razz.db": (data / "razz.db").read_bytes()})
    assert cause in refusal("restore", backup)


def test_damage_anywhere_is_refused_or_harmless(data, backup, tmp_path):
    whole, rng = backup.read_bytes(), random.Random(1)
    for number in range(40):
        at, folder = rng.randrange(len(whole)), tmp_path / str(number)
        rest = bytes([whole[at] ^ 1 << rng.randrange(8)]) + whole[at + 1 :] if number % 5 else b""
        backup.write_bytes(whole[:at] + rest)
        code, _, error = razz("restore", backup, "--data", folder)
        if code:
            assert error.startswith("razz: can't restore")
            assert files_in(folder) == {}
        else:
            assert rows_in(folder) == rows_in(data)
