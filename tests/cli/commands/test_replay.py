from tests.cli.running import razz
from tests.history.site_hands import FULL_TILT


def test_a_replay_says_what_the_history_leaves_open(tmp_path):
    (history := tmp_path / "hand.txt").write_text(FULL_TILT, encoding="utf-8")
    told = " ".join(razz("replay", history, "--reveal")[1].split())
    assert "doesn't say which came last" in told
