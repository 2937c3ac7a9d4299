"""Real files, which are not ours to publish. They are read if they lie beside the checkout."""

from collections import Counter
from pathlib import Path

import pytest

from razz.history import Record, pokerstars_writer
from razz.history.draft import Draft, OtherGame
from razz.history.sites import FORMATS
from tests.history.site_hands import one, read

SAMPLES = Path(__file__).parents[4] / "shared" / "hands"
pytestmark = pytest.mark.skipif(not SAMPLES.is_dir(), reason="there are no sample files")
COUNTS = {
    "pokerstars/cash-2009": (9, 0),
    "pokerstars/homegame-2013-8game": (19, 118),
    "fulltilt/cash-2010-two-timezones": (1, 0),
    "fulltilt/cash-2011-10game": (10, 74),
    "fulltilt/sng-2011-allin-bringin": (1, 0),
    "fulltilt/sng-2012-allin-ante": (1, 0),
    "winamax/cash-2022": (27, 0),
    "pokerstars-stud/stud-2009-cash": (0, 11),
    "pokerstars-stud/stud-2009-community-card": (0, 1),
    "pokerstars-stud/stud-2011-sidepot": (0, 1),
    "pokerstars-stud/stud-2013-triple-stud-damaged": (0, 1),
    "pokerstars-stud/stud8-2009-tracker-export": (0, 1),
    "pokerstars-stud/stud8-2017-8game-cash": (0, 1),
    "pokerstars-stud/stud8-2023-allin-ante": (0, 1),
    "unsupported/kingsclub": (0, 0),
}


def sample(name):
    data = (SAMPLES / f"{name}.txt").read_bytes()
    return data.decode("utf-16" if data.startswith(b"\xff\xfe") else "utf-8")


@pytest.mark.parametrize("name", COUNTS)
def test_every_hand_replays_to_what_the_site_paid(name):
    razz, others = COUNTS[name]
    assert Counter(map(type, read(sample(name)))) == Counter({Record: razz, OtherGame: others})


@pytest.mark.parametrize("name", [name for name, (razz, _) in COUNTS.items() if razz])
def test_every_hand_survives_writing(name):
    for record in read(sample(name)):
        if isinstance(record, Record):
            back = one(*pokerstars_writer.write([record]))
            for part in ("names", "stacks", "cards", "actions", "net", "rake", "hero"):
                assert getattr(back, part) == getattr(record, part)


def test_studs_wording_for_a_common_card_and_side_pots():
    def draft(name):
        text = sample(f"pokerstars-stud/{name}").replace("7 Card Stud", "Razz")
        (found,) = FORMATS[0].read(text.splitlines())
        assert isinstance(found, Draft)
        return found

    common = draft("stud-2009-community-card")
    assert (common.common, " ".join(common.players[4].cards)) == ("6h", "Kd Ks Jd 4h 9h 2s")
    assert str(draft("stud-2011-sidepot").players[3].collected) == "1.03"
