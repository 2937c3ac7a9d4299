import io
import json
import zipfile
from pathlib import Path

import pytest

from razz.game import RazzError
from razz.solver import Labels, Lock, Spot, load, save, solve

VERSION_1 = Path(__file__).with_name("version_1.razz")


def edited(header=None, **members):
    with zipfile.ZipFile(VERSION_1) as archive:
        old = {name: archive.read(name) for name in archive.namelist()}
    old["solution.json"] = json.dumps(json.loads(old["solution.json"]) | (header or {}))
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in old.items():
            if (content := members.get(name.replace("-", "_"), lambda c: c)(content)) is not None:
                archive.writestr(name, content)
    return file


@pytest.mark.parametrize(
    ("ranges", "line"),
    [
        (["xx74KQx", "xx85J2x"], "check bet"),
        (["xx74KQ", "xx85J2"], "bet call check"),
        (["A2749, 3K749", "[5-]6758"], "bet call K4 check check"),
    ],
)
def test_a_solution_comes_back_as_it_was(tmp_path, ranges, line):
    spot = Spot(ranges=ranges, pot=90, bet=20, cap=1, dead="K9")
    saved = solve(spot, locks=[Lock("bet", {"fold": 0.25, "call": 0.75})], iterations=5)
    save(saved, tmp_path / "spot.razz")
    opened = load(tmp_path / "spot.razz")
    assert (opened.spot, opened.locks, opened.iterations) == (spot, saved.locks, 5)
    assert opened.exploitability == pytest.approx(saved.exploitability, abs=1e-4)
    assert opened.value == pytest.approx(saved.value, abs=0.01)
    for before, after in zip(saved.at(line).hands, opened.at(line).hands, strict=True):
        assert after.frequencies == pytest.approx(before.frequencies, abs=2e-5)


def test_a_solution_keeps_its_target_its_labels_and_whether_it_stopped_short():
    spot, labels = (
        Spot(ranges=["xx74KQx", "xx85J2x"], pot=80, bet=20),
        Labels(("Zoë", "Bo"), 2, "EUR"),
    )
    locks = (Lock("bet", {"call": 1}, player=0),)
    for target, iterations, is_short in (0.05, 1000, False), (0.0001, 2, True):
        file = io.BytesIO()
        save(solve(spot, target=target, locks=locks, labels=labels, iterations=iterations), file)
        opened = load(file)
        assert (opened.target, opened.stopped_short) == (target, is_short)
        assert (opened.labels, opened.locks) == (labels, locks)


def test_rounding_does_not_make_a_saved_solution_stop_short():
    opened = load(edited({"version": 2, "target": 0.0004, "stopped_short": False}))
    assert opened.exploitability > opened.target
    assert not opened.stopped_short


def test_a_version_1_file_still_opens():
    solution = load(VERSION_1)
    assert (solution.target, solution.stopped_short, solution.labels) == (None, False, Labels())
    assert (solution.spot.street, solution.spot.cap, solution.iterations) == (5, 2, 60)
    assert solution.locks == (Lock("bet", {"call": 1}, hands="34A2K"),)
    assert solution.exploitability == pytest.approx(0.00049, abs=1e-5)
    assert solution.value[0] == pytest.approx(59.686, abs=1e-3)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"header": {"version": 3}}, "up to version 2 only"),
        ({"header": {"target": 7}}, "the target"),
        ({"header": {"labels": {"names": [1, 2]}}}, "must be text"),
        ({"header": {"labels": {"decimals": 99}}}, "at most 6 decimals"),
        ({"header": {"spot": None}}, "damaged"),
        ({"header": {"spot": {"ranges": ["xx749", "xx85T"], "pot": 0, "bet": 1}}}, "the pot"),
        ({"header": {"spot": {"ranges": ["A2347", "34A2K"], "pot": 9, "bet": 1}}}, "damaged"),
        ({"header": {"locks": [{"line": "bet", "frequencies": 3}]}}, "damaged"),
        ({"header": {"iterations": "many"}}, "iterations"),
        ({"street_7": lambda _: None}, "damaged"),
        ({"street_7": lambda content: content[:-2]}, "damaged"),
        ({"street_6": lambda content: content + b"\0\0"}, "damaged"),
    ],
)
def test_a_file_that_does_not_add_up_is_refused(changes, words):
    assert load(edited()).iterations == 60
    with pytest.raises(RazzError, match=words):
        load(edited(**changes))


def test_a_changed_byte_is_refused_or_harmless():
    file, refused = io.BytesIO(), 0
    save(solve(Spot(ranges=["A274KQ3, TT74KQT", "A385J29"], pot=80, bet=20, cap=1)), file)
    whole, value = file.getvalue(), load(file).value
    for place, byte in enumerate(whole):
        damaged = whole[:place] + bytes([byte ^ 6]) + whole[place + 1 :]  # Deflate becomes LZMA.
        try:
            assert load(io.BytesIO(damaged)).value == value
        except RazzError:
            refused += 1
    assert refused > len(whole) / 2


@pytest.mark.parametrize(
    "content", [b"", b"a list of hands", VERSION_1.read_bytes()[:-40]], ids=len
)
def test_other_files_are_refused(content):
    with pytest.raises(RazzError, match="not a saved solution"):
        load(io.BytesIO(content))


def test_opening_keeps_to_the_memory_limit():
    with pytest.raises(RazzError, match="the limit is"):
        load(VERSION_1, memory=1000)


def test_a_missing_file_or_folder_is_named(tmp_path):
    with pytest.raises(RazzError, match=r"can't open.*absent"):
        load(tmp_path / "absent")
    with pytest.raises(RazzError, match=r"can't write.*absent"):
        save(load(VERSION_1), tmp_path / "absent" / "spot.razz")
