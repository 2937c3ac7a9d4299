"""Keys act at the table only when they are meant to."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table.test_seats import open_with


def first_to_act(arrive, **settings):
    """Start a game for two, and return whoever must bring in."""
    ann = arrive("Ann")
    ben = arrive("Ben", open_with(ann, **settings)).sit()
    ann.press("Start game")
    expect(ann.actions).to_contain_text(re.compile("Your turn|Waiting for Ben"))
    actor = ann if "Your turn" in ann.actions.inner_text() else ben
    expect(actor.actions.get_by_role("button", name="Bring in")).to_be_enabled()
    return actor


def expect_no_action(person):
    """The server answers in order, so an action would be logged before this chat."""
    person.page.get_by_label("Chat message").fill("still here")
    person.press("Send")
    expect(person.log).to_contain_text("still here")
    expect(person.actions.get_by_role("button", name="Bring in")).to_be_enabled()


@pytest.fixture
def actor(arrive):
    return first_to_act(arrive)


def test_typing_goes_on_in_the_chat_after_send_and_a_shortcut_works_after_a_click(actor):
    chat, keyboard = actor.page.get_by_label("Chat message"), actor.page.keyboard
    chat.fill("hello")
    actor.press("Send")
    keyboard.type("crafty")
    expect(chat).to_have_value("crafty")
    expect_no_action(actor)

    actor.actions.get_by_text("Your turn").click()
    keyboard.press("c")
    expect(actor.log).to_contain_text(f"{actor.name} brings in")


def test_typing_never_acts_when_its_field_or_dialog_has_gone(actor):
    # Each run of keys is sent at once, so that no load on the machine puts a pause in it.
    send_keys = """(keys) => keys.map((init) => {
        if (init === "close") return document.querySelector("dialog").close();
        const event = new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...init });
        return document.activeElement.dispatchEvent(event);
    })"""
    actor.press("Menu", "Top up")
    keys = [{"key": "5"}, "close", {"key": "c"}, {"key": "r"}]
    actor.page.evaluate(send_keys, keys)
    for keys in (
        [{"key": "c", "isComposing": True}],
        [{"key": "c", "repeat": True}],
        [{"key": letter} for letter in "nice river"],
    ):
        actor.actions.get_by_text("Your turn").click()
        actor.page.evaluate(send_keys, keys)
    expect_no_action(actor)


def test_max_says_when_it_is_all_in_and_the_amount_box_takes_no_shortcut(arrive):
    rules = {"betting": "pot-limit", "ante": 1000, "bring_in": 10}
    actor = first_to_act(arrive, rules=rules, min_buy_in=2500, max_buy_in=2500)
    amount = actor.page.get_by_label("Amount")
    amount.press_sequentially("cr")
    expect_no_action(actor)

    actor.press("Max all-in")
    expect(actor.actions.get_by_role("button", name="1,500 all-in")).to_be_visible()
    amount.fill("1,200")
    expect(actor.actions.get_by_role("button", name="all-in")).to_have_count(1)
    amount.press("Enter")
    expect(actor.log).to_contain_text(re.compile(f"{actor.name} .*1,?200"))


def test_the_hint_covers_neither_felt_nor_log_and_escape_closes_it(arrive):
    ann = arrive("Ann")
    open_with(ann, rules={"betting": "pot-limit", "ante": 5})
    ann.press("Host")
    ann.field("Level of bot").select_option("Easy")
    ann.press("Add a bot", "Add a bot", "Start game")
    ann.submit("To the table")
    ann.press("Hint")
    hint = ann.page.get_by_role("region", name="Hint")
    expect(hint).to_be_visible()
    covered = """(hint) => [...document.querySelectorAll(".felt, .log")].filter((other) => {
        const [a, b] = [hint.getBoundingClientRect(), other.getBoundingClientRect()];
        return Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
    }).map((other) => other.className)"""
    for width, height in (1280, 800), (844, 390), (360, 560):
        ann.page.set_viewport_size({"width": width, "height": height})
        assert hint.evaluate(covered) == []
        assert ann.fits_the_screen()
    ann.page.keyboard.press("Escape")
    expect(hint).to_be_hidden()
