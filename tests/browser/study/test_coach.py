"""The hint, the review, the habits and the chart, with the real coach behind them."""

import re

from playwright.sync_api import expect

from tests.browser.person import FIRST_COMPILE_MS, PHONE
from tests.server.histories import folding_a_wheel


def test_a_hint_is_offered_until_a_friend_sits_down(arrive):
    ann = arrive("Ann", screen=PHONE)
    ann.begin_hosting()
    ann.unfold("Seats and clock")
    ann.field("Clock").select_option("No clock")
    link = ann.open_table()
    ann.press("Host")
    ann.field("Level of bot").select_option("Easy")
    ann.press("Add a bot", "Start game")
    ann.submit("Close")
    expect(ann.page.get_by_role("group", name="Anvil")).to_contain_text("easy bot")

    expect(ann.button("Hint")).to_be_enabled()
    ann.page.keyboard.press("h")
    hint = ann.page.get_by_role("region", name="Hint")
    expect(hint).to_be_visible()
    expect(hint).not_to_contain_text(re.compile("Thinking|warming up"), timeout=FIRST_COMPILE_MS)
    expect(hint).to_contain_text(re.compile("(Estimate|Solved).*%.*Equity.*Price"))
    price, dock = hint.get_by_role("definition").last.bounding_box(), ann.actions.bounding_box()
    assert price["y"] + price["height"] <= dock["y"]
    assert ann.fits_the_screen()

    hint.get_by_text("Their likely hands").click()
    hint.get_by_label("Read them as").select_option("Tight")
    expect(hint.locator("summary")).to_contain_text("tight")
    box = hint.get_by_label("Or write the down cards")
    box.fill("Z9")
    box.press("Enter")
    expect(hint.get_by_role("alert")).to_contain_text("'Z' is not a card")
    box.fill("KQ")
    box.press("Enter")
    expect(hint).to_contain_text(re.compile("(high cards|pair) 100%"))
    expect(hint.get_by_role("gridcell", name="KQ: weight 100%").first).to_be_visible()
    expect(box).to_be_focused()
    assert ann.fits_the_screen()

    arrive("Ben", link).sit()
    expect(ann.button("Hint")).to_have_count(0)
    expect(hint).to_be_hidden()


def test_a_habit_leads_to_a_marked_decision(arrive):
    ann = arrive("Ann", "/stats", PHONE)
    page = ann.page
    file = {"name": "hands.txt", "mimeType": "", "buffer": folding_a_wheel(1).encode()}
    page.locator("input[type=file]").set_input_files(file)
    ann.press("Find habits")
    habit = page.get_by_role("listitem").filter(has_text="Folds on fifth street")
    habit.get_by_role("link").click(timeout=FIRST_COMPILE_MS)

    review = page.get_by_role("region", name="Review")
    expect(review).to_contain_text(re.compile(r"foldblunder(Estimate|Solved)Costs"))
    story = page.get_by_role("region", name="The hand so far")
    expect(story).to_contain_text(re.compile(r"Ann foldsblunder .\$"))
    review.get_by_role("button", name="3rd complete").click()
    expect(review.get_by_role("heading", level=3)).to_have_text("complete to $0.50")
    expect(story).not_to_contain_text("Ann folds")
    review.get_by_text("Their likely hands").click()
    review.get_by_label("Read them as").select_option("Loose")
    expect(review.locator("summary")).to_contain_text("loose")
    expect(review.get_by_role("heading", level=3)).to_have_text("complete to $0.50")
    assert ann.fits_the_screen()
    page.go_back()
    expect(habit).to_be_visible()


def test_the_chart_follows_its_form_and_keeps_it_in_the_address(arrive):
    ann = arrive("Ann", "/chart?doors=K,3,10", PHONE)
    page = ann.page
    expect(page.get_by_role("gridcell")).to_have_count(91, timeout=FIRST_COMPILE_MS)
    page.get_by_label("Seat 2's action").select_option("Raises")
    expect(page.get_by_role("list", name="All hands")).to_contain_text("Raise to 20")
    page.reload()
    page.get_by_role("gridcell", name="KK: fold").click()
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("gridcell", name="QK")).to_be_focused()
    expect(page.get_by_role("table", name="Actions")).to_contain_text("Call")
    assert ann.fits_the_screen()
