"""Keeping a seat, getting it back, and what the host can do about seats and chips."""

import re

from playwright.sync_api import expect

from tests.browser.person import PHONE, play


def test_a_refresh_and_a_move_keep_the_seat_and_cards(arrive):
    ann = arrive("Ann")
    ben = arrive("Ben", ann.host()).sit()
    ann.press("Start game")
    cards = ben.cards()
    assert not any("hidden" in card for card in cards)

    ben.page.reload()
    assert ben.cards() == cards

    ben.press("Menu", "Move device")
    phone = arrive("Ben", ben.field("Private link").input_value(), PHONE)
    assert phone.cards() == cards
    assert "#" not in phone.page.url
    expect(ben.seat).to_have_count(0)
    expect(ben.dialog).to_contain_text("Your seat has moved")
    expect(ben.field("Private link")).to_have_count(0)


def test_the_host_reseats_someone_who_gives_the_code(arrive):
    ann = arrive("Ann")
    link = ann.host()
    arrive("Ben", link).sit(300).page.close()

    ben = arrive("Ben", link, PHONE)
    ben.press("Take a seat", "I lost my seat")
    ben.field("Who are you?").select_option(label="Ben")
    ben.submit("Ask for it")
    code = re.search(r"\d{4}", ben.page.get_by_text("Tell the host your code").inner_text())[0]
    expect(ann.page.get_by_text("Someone asks for Ben's seat")).to_contain_text(code)
    ann.press("Approve: Ben")
    expect(ben.seat).to_contain_text("300")


def test_a_double_click_moves_chips_once(arrive):
    ann = arrive("Ann")
    ann.host()
    ann.press("Menu", "Top up")
    ann.field("Chips to add").fill("100")
    ann.button("Add chips").dblclick()
    expect(ann.page.get_by_role("dialog")).to_have_count(0)

    ann.press("Host", "Correct: Ann")
    ann.field("Chips to add").fill("-30")
    ann.button("Correct stack").dblclick()
    expect(ann.log).to_contain_text("from 600 to 570")
    ann.page.reload()
    expect(ann.stack_of("Ann")).to_have_text("570 chips")


def test_the_host_changes_settings_approves_a_buy_in_and_hands_over(arrive):
    ann = arrive("Ann")
    link = ann.host()
    ann.press("Host", "Settings")
    ann.field("20/40").check()
    ann.unfold("Seats and clock")
    ann.field("The host approves each buy-in").check()
    ann.submit("Save")
    ann.submit("Close")

    ben = arrive("Ben", link, PHONE).sit(450)
    expect(ben.page.get_by_role("banner")).to_contain_text("20/40")
    expect(ben.page.get_by_text("Waiting for the host to approve 450 chips")).to_be_visible()
    ann.press("Approve: Ben")
    expect(ben.seat).to_contain_text("450")

    ann.press("Host", "Make host: Ben", "Make host")
    expect(ann.page.get_by_role("dialog")).to_have_count(0)
    ben.press("Host", "Remove: Ann")
    ben.submit("Remove")
    expect(ann.seat).to_have_count(0)
    expect(ben.button("Remove: Ann")).to_have_count(0)


def test_a_refusal_is_shown_and_updates_keep_what_was_typed(arrive):
    ann = arrive("Ann")
    ben = arrive("Ben", ann.host())
    ben.press("Take a seat")
    ben.field("Your name").fill("Ann")
    ben.press("Sit down")
    expect(ben.dialog.get_by_role("alert")).to_contain_text("already called Ann")

    ben.field("Your name").fill("Ben")
    ann.press("Host", "Add a bot")
    expect(ben.page.locator(".seat-role", has_text="Bot")).to_have_count(1)
    ben.field("Your name").press("Enter")
    expect(ben.seat).to_contain_text("Ben")


def open_with(host, **settings):
    """Open a table with these settings, without the form, and return its invite."""
    table = host.page.evaluate(
        "async (settings) => (await import('/static/js/api.js')).api('/api/tables', settings)",
        {"name": host.name, "settings": {"clock": None} | settings},
    )
    host.page.goto(f"/t/{table['id']}")
    return host.page.url


def test_a_leaver_plays_the_hand_out_at_its_own_stakes(arrive):
    ann = arrive("Ann")
    ben = arrive("Ben", open_with(ann)).sit()
    ann.press("Start game")
    ann.cards()
    ann.press("Menu", "Leave")
    ann.submit("Leave")
    ann.press("Host", "Settings")
    ann.field("20/40").check()
    ann.submit("Save")
    ann.submit("Close")
    header = ben.page.get_by_role("banner")
    expect(header).to_contain_text(re.compile("10/20.*New stakes next hand"))

    play([ben], "Complete", until=ann.actions.get_by_text("Your turn"))
    ann.page.wait_for_timeout(200)  # Several times the wait for someone absent.
    expect(ann.actions).to_contain_text("Your turn")
    play([ann, ben], "Fold", "Bring in", until=ben.log.get_by_text("Ann leaves with"))
    expect(header).to_contain_text("20/40")


def test_a_buy_in_that_cannot_be_less_says_why(arrive):
    ann = arrive("Ann")
    ben = arrive("Ben", open_with(ann)).sit()
    ann.press("Start game")
    ann.cards()
    ann.press("Menu", "Leave")
    ann.submit("Leave")
    play([ann, ben], "Fold", "Complete", until=ann.button("Take a seat"))
    ann.press("Take a seat")
    expect(ann.dialog).to_contain_text(re.compile(r"From (\d+) to 1,000: you left with \1"))


def test_an_approved_reseat_says_that_it_waits_and_the_host_sits_out_the_offline(arrive):
    ann = arrive("Ann", screen=PHONE)
    link = open_with(ann)
    for name in "Ben", "Cy":
        arrive(name, link).sit().page.close()
    ann.press("Start game", "Host", "Pause")
    ann.submit("Close")
    ben = arrive("Ben", link)
    ben.press("Menu", "I lost my seat")
    ben.field("Who are you?").select_option(label="Ben")
    ben.submit("Ask for it")
    expect(ann.page.get_by_text("Someone asks")).to_contain_text("checked or folded")
    ann.press("Approve: Ben")
    expect(ben.page.get_by_text("your seat comes back after this hand")).to_be_visible()

    ann.press("Host", "Sit out: Cy")
    ann.submit("Sit out")
    assert ann.fits_the_screen()
    ann.press("Resume")
    ann.submit("Close")
    play([ann], "Complete", "Bet", "Check", until=ben.seat)
    expect(ben.log).to_contain_text("The host sits Cy out")


def test_requests_come_one_at_a_time_and_can_be_cancelled(arrive):
    ann = arrive("Ann", screen=PHONE)
    link = open_with(ann, approve_buy_ins=True)
    ben, cy = (arrive(name, link).sit() for name in ("Ben", "Cy"))
    expect(cy.button("Cancel")).to_be_visible()
    expect(ann.page.get_by_role("button", name="Approve")).to_have_count(1)
    seat = ann.seat.bounding_box()
    assert seat["y"] + seat["height"] <= ann.actions.bounding_box()["y"]
    ben.press("Cancel")
    expect(ann.button("Approve: Cy")).to_be_visible()


def test_a_bust_player_sees_the_time_to_rebuy_and_no_place_yet(arrive, monkeypatch):
    for wait in (
        "registration.REBUY_SECONDS",
        "Tournament.patience",
    ):  # The quick pace shortens them.
        monkeypatch.setattr(f"razz.club.tournament.{wait}", 3600)
    level = {"ante": 1, "bring_in": 3, "small_bet": 10, "big_bet": 20, "minutes": 10}
    ann = arrive("Ann")
    terms = {"stack": 1, "levels": [level] * 2, "rebuy_levels": 1}
    ben = arrive("Ben", open_with(ann, tournament=terms)).sit()
    ann.press("Start game")
    expect(ann.log).to_contain_text("is out of chips")
    loser = ann if "Ann is out" in ann.log.inner_text() else ben
    expect(loser.page.get_by_text("You can rebuy for")).to_be_visible()
    expect(loser.actions).not_to_contain_text("2nd")
    loser.press("Rebuy")
    expect(loser.dialog.get_by_role("heading")).to_have_text("Rebuy")
    expect(loser.dialog).to_contain_text("You can rebuy for")
