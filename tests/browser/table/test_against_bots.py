from playwright.sync_api import expect

from tests.browser.person import PHONE, play


def test_a_folded_hand_is_skipped_and_leaving_brings_a_summary(arrive, club):
    ann = arrive("Ann", screen=PHONE)
    table = ann.page.evaluate(
        "async (table) => (await import('/static/js/api.js')).api('/api/tables', table)",
        {"name": "Ann", "settings": {"clock": None}, "bots": ["caller"] * 2, "start": True},
    )
    ann.page.goto(f"/t/{table['id']}")
    fold = ann.actions.get_by_role("button", name="Fold")
    play([ann], "Bring in", until=fold)
    club.server.lobby.rooms[table["id"]].table.pace = 1000  # Only a skip moves the bots now.
    play([ann], "Fold anyway", "Fold", until=ann.button("Skip to next hand"))
    ann.press("Skip to next hand")
    expect(ann.page.get_by_role("region", name="Table")).to_contain_text("Hand 2")

    club.server.lobby.rooms[table["id"]].table.pace = 0.01
    ann.press("Menu", "Leave", "Leave")
    summary = ann.page.get_by_role("dialog", name="Your summary")
    play([ann], "Fold anyway", "Fold", "Bring in", until=summary)
    expect(summary.get_by_role("definition").first).to_have_text("2")
    expect(summary.get_by_role("link", name="Practise")).to_be_visible()
    assert ann.fits_the_screen()
