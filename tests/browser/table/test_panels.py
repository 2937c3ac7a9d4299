"""Open panels follow the table, and hide nothing that a player must see."""

import re

from playwright.sync_api import expect

from tests.browser.person import PHONE, play
from tests.browser.table.test_seats import open_with


def test_the_ledger_and_past_hands_follow_the_table_and_keep_the_focus(arrive):
    ann = arrive("Ann")
    link = open_with(ann)
    ben, cy = arrive("Ben", link).sit(), arrive("Cy", link)
    cy.press("Ledger")
    expect(cy.dialog).to_contain_text("Nobody owes anything")
    cy.button("Download CSV").focus()
    ann.press("Start game")
    play([ann, ben], "Fold", "Complete", until=cy.dialog.get_by_text("pays"))
    expect(cy.button("Download CSV")).to_be_focused()

    cy.submit("Close")
    cy.press("Hands")
    hands = cy.dialog.get_by_role("button", name=re.compile(r"^Hand \d"))
    first = hands.filter(has_text=re.compile(r"^Hand 1")).last
    first.focus()
    play([ann, ben], "Fold", "Complete", until=hands.nth(hands.count()))
    expect(first).to_be_focused()


def test_a_tournaments_ledger_shows_money_and_no_prize_until_there_is_one(arrive):
    level = {"ante": 10, "bring_in": 3, "small_bet": 10, "big_bet": 20, "minutes": 10}
    ann = arrive("Ann")
    ben = arrive("Ben", open_with(ann, tournament={"stack": 1, "levels": [level]})).sit()
    ben.press("Ledger")
    assert ben.figures()["Ben"] == ["20", "\N{EN DASH}", "\N{EN DASH}"]
    ann.press("Start game")
    expect(ben.dialog.get_by_role("listitem")).to_have_text(re.compile(r"pays \w+20$"))
    assert [row[1] for row in ben.figures().values()] == ["40", "0"]


def test_a_dialog_opened_on_ones_turn_stays_where_it_is_first_drawn(arrive):
    ann = arrive("Ann")
    ben = arrive("Ben", open_with(ann)).sit()
    ann.press("Start game")
    play([ben], "Complete", until=ann.actions.get_by_role("button", name=re.compile("Bring|Fold")))
    expect(ann.page).to_have_title(re.compile("Your turn"))
    first_drawn = ann.button("Menu").evaluate("""async (button) => {
        button.click();
        await Promise.resolve();
        return document.querySelector("dialog").offsetHeight;
    }""")
    expect(ann.dialog).to_contain_text("Your turn")
    assert ann.dialog.evaluate("(dialog) => dialog.offsetHeight") == first_drawn


def test_a_phone_shows_the_turn_the_result_and_what_the_host_did(arrive):
    ann = arrive("Ann")
    ben = arrive("Ben", open_with(ann), PHONE).sit()
    ann.press("Start game")
    ben.cards()
    ben.press("Menu", "Top up")
    ben.field("Chips to add").fill("100")
    ben.submit("Add chips")
    recap = ben.page.locator(".recap")
    expect(recap).to_contain_text("+100 chips after this hand")

    ben.press("Menu")
    play([ann], "Complete", until=ben.dialog.get_by_text("Your turn"))
    ben.submit("To the table")
    play([ann, ben], "Fold", "Complete", until=recap.get_by_text("Hand 1"))
    expect(recap).to_have_text(re.compile(r"^ Hand \d: \w+ won \d+\. Your net: .\d+\.$"))
    expect(ben.page.get_by_text("You have added 100")).to_be_in_viewport()

    ben.press("Menu")
    ann.press("Host", "Remove: Ben")
    ann.submit("Remove")
    expect(ben.dialog.get_by_text("The host has removed you")).to_be_in_viewport()
    ben.submit("Close")
    expect(ben.page.get_by_text("The host has removed you")).to_be_in_viewport()


def test_sitting_out_in_a_hand_can_wait_for_its_end(arrive):
    ann = arrive("Ann")
    ben = arrive("Ben", open_with(ann)).sit()
    ann.press("Start game")
    ben.cards()
    ben.press("Menu", "Sit out")
    ben.submit("After this hand")
    play([ann], "Complete", until=ben.actions.get_by_text("Your turn"))
    play([ann, ben], "Fold", "Complete", until=ann.actions.get_by_text("another player"))
    expect(ben.actions).to_contain_text("You are sitting out")


def test_a_practice_table_has_room_for_a_friend_and_a_full_one_says_so(arrive):
    guest = arrive("Guest")
    guest.press("Play now")
    expect(guest.seat).to_be_visible()
    guest.press("Invite")
    arrive("Ben", guest.field("Invite link").input_value()).sit()
    expect(guest.dialog).to_contain_text("Every seat is taken")
    guest.dialog.get_by_role("button", name="Free").click()
    expect(guest.dialog).not_to_contain_text("Every seat is taken")
