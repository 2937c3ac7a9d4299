import csv
import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from typing import get_args

import pytest

from razz.cli.commands.stats import By as Offered
from razz.history import WRITERS, files
from razz.history.stats import By
from razz.storage.library import Library
from tests.cli.commands.test_play import CALLS, play
from tests.cli.running import razz
from tests.server.histories import hand, one_of_each
from tests.storage.hands import add, stolen, surrendered


def keep(folder, *records):
    with Library(folder) as library:
        add(library, *records, owner=Library.LOCAL)


def test_importing_gives_counts_and_problems_and_adds_nothing_twice(tmp_path, data_home):
    (tmp_path / "hands.phhs").write_text("".join(WRITERS["phh"]([stolen(), surrendered()])))
    (tmp_path / "notes.txt").write_text("Buy milk.")
    code, out, err = razz("import", tmp_path)
    assert code == 0
    assert "2 new hands" in out
    assert "notes.txt" in err
    _, out, err = razz("import", tmp_path / "hands.phhs")
    assert "0 new hands" in out
    assert "2 duplicates" in err
    assert (data_home / "library.db").exists()
    assert razz("import", tmp_path / "notes.txt")[0] != 0


def test_any_number_of_cores_gives_the_same_library_and_report(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "BATCH_HANDS", 2)
    (folder := tmp_path / "hands").mkdir()
    # Only the first of these shows that the rest are in the second run of the repeated hour.
    autumn = [hand(n).replace("03/01 06:15", f"11/03 01:{60 - n}") for n in range(20, 42, 7)]
    (folder / "a.txt").write_text("".join([*map(hand, range(1, 15)), hand(3), *autumn]))
    (folder / "b.txt").write_text("Buy milk.")
    (folder / "c.zip").write_bytes(one_of_each())
    (folder / "d.phhs").write_text("".join(WRITERS["phh"]([stolen(), surrendered()])))

    def imported(jobs):
        code, _, report = razz("import", folder, "--jobs", jobs, "--data", tmp_path / jobs)
        with closing(sqlite3.connect(tmp_path / jobs / "library.db")) as database:
            return code, report, list(database.iterdump())

    code, report, rows = alone = imported("1")
    assert imported("3") == alone
    assert (code, report.count("\n")) == (1, 3)
    assert "Read 20 hands. Left out: 1 of other games, 4 duplicates, 1 damaged." in report
    assert sum("2024-11-03T06:" in row for row in rows) == 3  # The second run, in UTC.


def test_play_keeps_what_you_saw_and_stats_agree_with_it(tmp_path):
    result = re.search(r"after 6 hands: ([+-]?\d+)", play("--hands", 6, "--data", tmp_path))
    with Library(tmp_path) as library:
        records = list(library.records(Library.LOCAL))
        stats = library.stats(Library.LOCAL, seconds=0)
    assert (stats["hands"], int(stats["money"][0]["net"])) == (6, int(result[1]))
    for record in records:
        shown = {seat for seat, choice in record.showdown if choice == "show"}
        known = {seat for seat, cards in enumerate(record.cards) if cards[:2] != ("??", "??")}
        assert known == shown | {0}


def test_play_goes_on_without_a_library(tmp_path):
    (tmp_path / "file").touch()
    code, out, err = razz("play", "--hands", 2, "--data", tmp_path / "file", typed=CALLS)
    assert (code, err.count("won't be kept")) == (0, 1)
    assert "after 2 hands" in out


@pytest.mark.parametrize("form", ["phh", "pokerstars"])
def test_exported_hands_read_back(form, tmp_path, data_home):
    keep(data_home, stolen(), stolen(), surrendered(site="Away"))
    assert razz("export", "--to", form, "--site", "home", "--out", tmp_path / "out.txt")[0] == 0
    assert "2 new hands" in razz("import", tmp_path / "out.txt", "--data", tmp_path / "other")[1]


def test_stats_print_as_text_json_and_csv(data_home):
    keep(data_home, replace(stolen(), names=("[red]\x1b[2J", "Ben")), stolen(), surrendered())
    code, out, _ = razz("stats", "--by", "player", COLUMNS="200")
    assert code == 0
    assert "[red]\ufffd[2J" in out
    assert re.search(r"Big bets per 100 +\+6\.7 ± 26\.1", out)
    assert re.search("[\u2801-\u28ff]", out)
    assert max(map(len, out.splitlines())) <= 80
    assert json.loads(razz("stats", "--json", "--player", "Ben")[1])["money"][0]["net"] == "-4"
    assert next(csv.DictReader(razz("stats", "--csv")[1].splitlines()))["hands"] == "3"


def test_stats_say_why_there_are_none(data_home):
    assert "no hands yet" in razz("stats")[2]
    keep(data_home, stolen())
    assert "Players: Ann" in razz("stats", "--player", "ann")[2]
    assert "Stakes: 10/20 chips" in razz("stats", "--stakes", "1/2")[2]


def test_stats_need_no_numba_without_all_ins(data_home):
    keep(data_home, stolen())
    run = [sys.executable, "-X", "importtime", "-m", "razz", "stats"]
    imports = subprocess.run(run, capture_output=True, check=True).stderr
    assert b"razz.storage.library" in imports
    assert b"numba" not in imports


def test_the_command_offers_every_grouping():
    assert get_args(Offered) == get_args(By)
