"""The hand builder, and the ways between it and the other study pages."""

import re

from playwright.sync_api import expect

from tests.browser.person import FIRST_COMPILE_MS, PHONE


def prompt(person):
    return person.page.get_by_role("region", name="What comes next").get_by_role("heading")


def test_a_hand_is_entered_by_touch_then_saved_and_opened_again_for_a_what_if(arrive):
    ann = arrive("Ann", "/builder", PHONE)
    page = ann.page
    ann.press(*"A23K89QJ", "Fold to here: You", "Complete to 10", "Fold", "Undo", "Call 7")
    expect(prompt(ann)).to_have_text("Your fourth card")
    page.reload()
    expect(prompt(ann)).to_have_text("Your fourth card")
    page.keyboard.type("75rf")
    ann.press("Save to library")
    page.get_by_role("link", name="Replay it").click()
    ann.press("What if…")
    expect(prompt(ann)).to_have_text("Seat 2 to act")
    ann.press("Fold to here: You", "Fold")
    expect(prompt(ann)).to_have_text("The hand is over")
    assert ann.fits_the_screen()


def test_the_coach_follows_the_hand_and_the_spot_goes_on_to_the_odds(arrive):
    ann = arrive("Ann", "/builder?cards=A237,xxK5,xx84&actions=brcc#hand")
    page, coach = ann.page, ann.page.get_by_role("region", name="The coach")
    expect(coach).to_contain_text(re.compile("Your turn.*equity", re.I), timeout=FIRST_COMPILE_MS)
    ann.press("Bet 10")
    expect(coach.get_by_role("gridcell")).to_have_count(91)
    expect(coach).to_contain_text("Their cards aren't known")
    page.get_by_role("link", name="Open in Odds").click()
    expect(page).to_have_url(re.compile("/odds.*hand=A237&hand=xxK5&hand=xx84"))


def test_a_broken_link_says_why_and_leaves_a_table_to_start_from(arrive):
    ann = arrive("Ann", "/builder?cards=A23,xxK&actions=f")
    expect(ann.page.get_by_role("alert")).to_contain_text("ction 1 in the link is not allowed")
    expect(prompt(ann)).to_have_text("Your first down card")
    assert all("400" in error for error in ann.errors)
    ann.errors.clear()


def test_a_chart_takes_a_preset_prints_on_one_page_and_leads_to_the_builder_and_back(arrive):
    page = arrive("Ann", "/chart?doors=K9Q6J4T8&seat=4&stack=8").page
    key = page.get_by_role("list", name="All hands")
    expect(key).to_contain_text("Complete to 10", timeout=FIRST_COMPILE_MS)
    expect(key).not_to_contain_text("Call")
    page.get_by_label("Stakes", exact=True).select_option("Small online ante")
    page.get_by_label("Limp when first in").check()
    expect(key).to_contain_text("Call 0.50")
    for paper in "A4", "Letter":
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1

    page.get_by_role("gridcell", name="35:").click()
    page.get_by_role("link", name="Ask why, or play on").click()
    expect(page.get_by_role("button", name="Complete to 2.00", exact=True).first).to_be_visible()
    page.get_by_role("link", name="Open in Chart").click()
    expect(page.get_by_role("gridcell", name="35:")).to_have_attribute("aria-selected", "true")
    expect(page.get_by_label("Stacks, in big bets")).to_have_value("8")
