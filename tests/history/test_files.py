import io
import json
import tomllib
import tracemalloc
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from razz.history import WRITERS, sources
from razz.history.files import Tally, read_bytes, read_paths
from tests.cli.commands.test_play import razz
from tests.history.phh.test_phh import HAND, read
from tests.history.site_hands import FULL_TILT, POKERSTARS, WINAMAX

NAMED = HAND.replace("'Al 2'", "'Zoë€'") + "hand = 7\ncurrency = 'EUR'\n_hero = 2\n"


def zipped(**files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("form", WRITERS)
@pytest.mark.parametrize("padding", [0, 300_000])
def test_any_encoding_and_line_end_reads_the_same(form, encoding, ending, padding):
    """With padding, the first letter that is not ASCII comes after the first block."""
    plain = "".join(WRITERS[form](read(HAND)[0]))
    text = plain + f"{' ' * 9999}\n" * (padding // 10_000) + "".join(WRITERS[form](read(NAMED)[0]))
    data = text.replace("\n", ending).encode(encoding)
    *_, (record, _) = read_bytes("x", data, Tally())
    assert (record.names, record.net) == (("Al", "Zoë€"), (-4, 3))


def test_folders_and_archives_are_searched_and_a_copy_in_another_format_is_a_duplicate(tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "a.txt").write_bytes(NAMED.encode())
    (tmp_path / ".hidden").write_text("junk")
    stars = "".join(WRITERS["pokerstars"](read(NAMED)[0]))
    (tmp_path / "b.zip").write_bytes(zipped(one=stars, two=HAND))
    tally, steps = Tally(), []
    assert len(list(read_paths([tmp_path], tally, lambda *step: steps.append(step)))) == 2
    assert (tally.duplicates, tally.problems) == (1, [])
    assert steps
    assert all(0 <= done <= total for done, total in steps)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"<game>Razz</game>", "supported format"),
        (b"variant = 'NT'", "only 1 of other games"),
        (b"#39: Limit Razz - 40/80", "KingsClub's format, which is not supported"),
        (b"\x81\x8d\xff" * 9, "not text"),
        (HAND.encode() + b"#" * 1_000_000, "over 20,000 characters"),
        (zipped(), "is empty"),
        (zipped(a=zipped(b=zipped(c=HAND))), "only 2 deep"),
        (zipped(a=HAND)[:-30], "damaged"),
        (zipped(a=b"\0" * 50_000_001), "limit of 50 MB"),
    ],
    ids=range(10),
)
def test_a_file_that_yields_nothing_says_why(data, cause):
    tally = Tally()
    assert list(read_bytes("x", data, tally)) == []
    assert cause in tally.problems[0].cause


def test_replay_prints_json_and_counts_and_names_a_missing_file(tmp_path):
    (tmp_path / "a").write_bytes(NAMED.encode())
    code, out, err = razz("replay", tmp_path / "a", "--json")
    assert json.loads(out) == {"id": "7", "net": {"Al": "-0.04", "Zoë€": "0.03"}, "rake": "0.01"}
    assert (code, err) == (0, "Read 1 hand. Left out: 0 of other games, 0 duplicates, 0 damaged.\n")
    code, _, err = razz("replay", tmp_path / "b")
    assert code == 1
    assert "no such file" in err


def test_replay_hides_opponents_down_cards_until_asked_and_names_stay_text(tmp_path):
    text = NAMED.replace("????Ks", "QhQdKs").replace("'Al'", '"A\\u001b[2Jl"')
    (tmp_path / "a").write_bytes(text.encode())
    hidden, shown = (
        razz("replay", tmp_path, "--step", *more, typed="\n" * 9)[1] for more in ([], ["--reveal"])
    )
    assert "Q♥" not in hidden
    assert "Q♥" in shown
    assert "completes to €0.10" in hidden
    assert "\x1b" not in hidden


def test_convert_leaves_an_old_file_alone_when_it_must_refuse(tmp_path):
    source, out = tmp_path / "a", tmp_path / "out"
    source.write_text(HAND)
    assert razz("convert", source, "--to", "pokerstars", "--out", out)[0] == 0
    before = out.read_text()
    assert "Al: brings in for 0.03" in before
    source.write_text(HAND.replace("'FR'", "'FR27'"))
    code, _, err = razz("convert", source, "--to", "pokerstars", "--out", out)
    assert (code, out.read_text()) == (2, before)
    assert "can't express" in err
    assert "Read 1 hand" in err


def test_convert_writes_tables_for_a_phhs_file_even_with_one_hand(tmp_path):
    (tmp_path / "a").write_text(HAND)
    assert razz("convert", tmp_path / "a", "--to", "phh", "--out", tmp_path / "b.phhs")[0] == 0
    assert list(tomllib.loads((tmp_path / "b.phhs").read_text())) == ["1"]


def test_replay_tells_the_seventh_card_and_fits_80_columns(tmp_path):
    (tmp_path / "a").write_text(POKERSTARS)
    out = razz("replay", tmp_path, "--hand", "1001", COLUMNS="200")[1]
    assert "Seventh street\n  Ann A♣, face down\n  Bob is low" in out
    assert "K♠" not in out
    assert max(map(len, out.splitlines())) <= 80


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_euro_signs_are_read_as_they_are(encoding):
    ((record, _),) = read_bytes("x", WINAMAX.encode(encoding), Tally())
    assert record.heading.currency == "EUR"


def test_an_archive_may_hold_another_and_a_bad_member_loses_no_other():
    tally = Tally()
    data = zipped(a=zipped(b=HAND), c=zipped(d=HAND)[:-30], e=NAMED)
    assert len(list(read_bytes("x", data, tally))) == 2
    assert [problem.file for problem in tally.problems] == ["x/c"]


@pytest.mark.parametrize(
    ("limit", "data", "cause"),
    [
        ("LARGEST_FILE", HAND.encode(), "over the limit"),
        ("MOST_MEMBERS", zipped(a=HAND, b=NAMED), "more than 1 files"),
        ("LARGEST_INNER_ARCHIVE", zipped(a=zipped(b=HAND)), "inner or piped archive"),
    ],
    ids=range(3),
)
def test_limits_refuse(limit, data, cause, monkeypatch):
    monkeypatch.setattr(sources, limit, 1)
    tally = Tally()
    assert list(read_bytes("x", data, tally)) == []
    assert cause in tally.problems[0].cause


@pytest.mark.parametrize("filler", ["#" * 999 + "\n", "#"])
def test_a_big_file_is_never_held_whole(filler, tmp_path):
    (tmp_path / "a").write_text(f"[1]\n{HAND}[2]\n{filler * (20_000_000 // len(filler))}")
    tracemalloc.start()
    hands = list(read_paths([tmp_path], Tally()))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(hands) == 1
    assert peak < 4_000_000


@pytest.mark.parametrize(
    "file",
    [zipped(a=HAND, b=zipped(c=POKERSTARS)), WINAMAX.encode("utf-16"), NAMED.encode()],
    ids=["zip", "utf-16", "utf-8"],
)
@settings(max_examples=200)
@given(edits=st.lists(st.binary(min_size=3, max_size=3), min_size=1, max_size=3))
def test_mangled_bytes_give_a_report_and_nothing_worse(file, edits):
    damaged, tally = bytearray(file), Tally()
    for *place, byte in edits:
        damaged[int.from_bytes(place) % len(file)] = byte
    assert list(read_bytes("x", bytes(damaged), tally)) or tally.problems


@pytest.mark.parametrize("form", WRITERS)
@pytest.mark.parametrize("text", [WINAMAX, POKERSTARS, HAND], ids=["winamax", "stars", "no id"])
def test_a_converted_hand_is_the_same_hand(text, form):
    records, _ = read(text)
    (copy,), _ = read("".join(WRITERS[form](records)))
    assert copy.key == records[0].key


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("pot $8.55", "pot $9.55", "given as 9.55"), ("[6s 9h] [8c]", "[6s 2d] [8c]", "up cards")],
)
def test_a_hand_that_contradicts_itself_is_reported_at_that_line(old, new, cause):
    text = POKERSTARS.replace(old, new)
    (problem,) = read(text)[1].problems
    assert cause in problem.cause
    assert new in text.splitlines()[problem.line - 1]


def test_nothing_that_is_being_read_is_written_over(tmp_path):
    source, library = tmp_path / "a", tmp_path / "library.db"
    source.write_text(POKERSTARS)
    assert razz("import", source, "--data", tmp_path)[0] == 0
    assert razz("convert", source, "--to", "phh", "--out", source)[0] == 2
    assert razz("convert", tmp_path, "--to", "phh", "--out", source)[0] == 2
    assert razz("export", "--data", tmp_path, "--to", "phh", "--out", library)[0] == 2
    assert source.read_text() == POKERSTARS
    assert "Ann wins $8.30" in razz("replay", "--data", tmp_path, "--hand", "1001")[1]


def test_one_file_may_hold_several_sites_hands():
    records, tally = read("\n".join([WINAMAX, POKERSTARS, FULL_TILT]))
    assert [record.heading.site for record in records] == ["Winamax", "PokerStars", "Full Tilt"]
    assert not tally.problems
