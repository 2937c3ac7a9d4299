"""`razz stats` says whose hands it counted, and which it left out."""

import pytest

from tests.cli.commands.test_library import keep
from tests.cli.running import razz
from tests.storage.hands import stolen


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ([], "Left out: 2 hands whose history doesn't say which player is you"),
        (["--csv"], "Left out: 2 hands"),
        (["--site", "Away"], "Left out: 1 hand whose"),
        (["--player", "Anne"], "no player called Anne. Players: Ann."),
        (["--player", "Anne", "--by", "player"], "no player called Anne."),
        (["--by", "day"], "Days are in this computer's time zone."),
    ],
)
def test_the_notes_come_with_every_form_of_the_stats(data_home, options, words):
    keep(data_home, stolen(), stolen(hero=None), stolen(hero=None, site="Away"))
    _, out, err = razz("stats", *options)
    assert words in " ".join((out + err).split())
