"""Keeping a seat, getting it back, and what the host can do about seats and chips."""

import re

from playwright.sync_api import expect

from tests.browser.person import PHONE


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


def test_the_host_reseats_someone_who_gives_the_code(arrive):
    ann = arrive("Ann")
    link = ann.host()
    arrive("Ben", link).sit(300).page.close()

    ben = arrive("Ben", link, PHONE)
    ben.press("Take a seat", "I lost my seat")
    ben.field("Who are you?").select_option(label="Ben")
    ben.submit("Ask the host")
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
