"""Programs that follow a release's docs keep working: each name stays where the docs showed it."""

from pkgutil import resolve_name

import pytest

SHOWN_IN_0_1 = {
    "razz": "Action Hand Rules evaluate",
    "razz.bots": "Caller make_bot warm_up",
    "razz.bots.environment": "RazzEnv",
    "razz.bots.exploitation": "late_winnings winnings",
    "razz.bots.match": "duplicate_match",
    "razz.bots.strong": "Strategy Strategy.load Strong",
    "razz.client": "play",
    "razz.coach": "chart habits hint review",
    "razz.coach.report": "chart habits hint review",
    "razz.game": """
        Betting Betting.step RecordedHand narrate redact resume save
        Action.bring_in Action.call Action.fold Action.raise_to
        Hand.act Hand.copy Hand.events_for Hand.show Hand.view
        IllegalAction ImpossibleCards InvalidRules RazzError UnreadableCard
    """,
    "razz.game.errors": "IllegalAction",
    "razz.game.events": "Acted",
    "razz.history": "Heading WRITERS record_of",
    "razz.history.files": "Tally read_bytes read_paths",
    "razz.history.sites": "SITES",
    "razz.history.sites.site": "Site",
    "razz.history.stats": "Stats",
    "razz.odds": "equity evaluate_many next_cards",
    "razz.odds.notation": "NotationError",
    "razz.server": "running",
    "razz.solver": "Lock Spot load memory_needed save solve",
    "razz.solver.from_hand": "spot_from",
}


@pytest.mark.parametrize(
    "path",
    [f"{module}:{name}" for module, names in SHOWN_IN_0_1.items() for name in names.split()],
)
def test_a_documented_name_can_be_imported(path):
    assert resolve_name(path) is not None
