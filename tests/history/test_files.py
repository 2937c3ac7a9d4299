import io
import json
import zipfile

import pytest

from razz.history import WRITERS, sources
from razz.history.files import Tally, read_bytes, read_paths
from tests.cli.test_play import razz
from tests.history.test_phh import HAND, read

NAMED = HAND.replace("'Al 2'", "'Zoë€'") + "hand = 7\ncurrency = 'EUR'\n_hero = 2\n"


def zipped(**files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize("form", WRITERS)
@pytest.mark.parametrize("padding", [0, 150_000])
def test_any_encoding_and_line_end_reads_the_same(form, encoding, ending, padding):
    text = "".join(WRITERS[form](read(NAMED)[0])) + " \n" * (padding // 2) * (form != "phh")
    data = text.replace("\n", ending).encode(encoding)
    ((record, _),) = read_bytes("x", data, Tally())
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
