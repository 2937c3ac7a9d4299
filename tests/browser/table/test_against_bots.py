from playwright.sync_api import expect

from tests.browser.person import PHONE, play

WORKER_START_MS = 180_000


def fold_to_bots(ann, club):
    """Open a table, and fold. From then on only a skip moves the bots."""
    opened = ann.page.evaluate(
        "async (table) => (await import('/static/js/api.js')).api('/api/tables', table)",
        {"name": "Ann", "settings": {"clock": None}, "bots": ["caller"] * 2, "start": True},
    )
    ann.page.goto(f"/t/{opened['id']}")
    play([ann], "Bring in", until=ann.actions.get_by_role("button", name="Fold"))
    club.server.lobby.rooms[opened["id"]].game.pace = 1000
    play([ann], "Fold anyway", "Fold", until=ann.button("Skip to next hand"))


def test_a_folded_hand_is_skipped(arrive, club):
    fold_to_bots(ann := arrive("Ann", screen=PHONE), club)
    ann.press("Skip to next hand")
    expect(ann.page.get_by_role("region", name="Table")).to_contain_text("Hand 2")


def test_leaving_brings_a_summary(arrive, club):
    fold_to_bots(ann := arrive("Ann", screen=PHONE), club)
    ann.press("Menu", "Leave", "Leave")
    summary = ann.page.get_by_role("dialog", name="Your summary")
    play([ann], "Skip to the end", until=summary)
    expect(summary.get_by_role("definition").first).to_have_text("1", timeout=WORKER_START_MS)
    expect(summary.get_by_role("link", name="Practise")).to_be_visible()
    assert ann.fits_the_screen()
