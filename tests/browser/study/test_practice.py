"""The Practice page, with the real coach behind it."""

import re

from playwright.sync_api import expect

from tests.browser.person import FIRST_COMPILE_MS, PHONE
from tests.server.histories import folding_a_wheel


def test_drills_outlast_a_reload_add_up_and_bring_back_a_mistake(arrive, club):
    ann = arrive("Ann", "/practice", PHONE)
    page = ann.page
    asking = page.get_by_role("region", name="Your answer")
    explanation = page.get_by_role("region", name="Explanation")
    page.get_by_role("link", name="Deal", exact=True).click()
    ann.button("Fold").wait_for(timeout=FIRST_COMPILE_MS)
    cards = ann.cards()
    page.reload()
    assert ann.cards() == cards

    page.keyboard.press("f")
    expect(explanation).to_contain_text("Equity")
    expect(explanation.locator("details p").first).to_be_in_viewport()
    verdict = asking.get_by_role("heading").inner_text()
    page.reload()
    expect(asking.get_by_role("heading")).to_have_text(verdict)
    expect(page.locator(".score")).to_contain_text("of 1 right")
    page.keyboard.press("Enter")
    expect(asking).to_contain_text("What do you do?")

    secret = page.evaluate("localStorage.getItem('razz.secret')")
    upload = {"content": folding_a_wheel(77), "timeout": FIRST_COMPILE_MS / 1000}
    club.request("POST", "/api/libraries/mine/files", secret, **upload)
    page.get_by_role("link", name="Packs").click()
    progress = page.get_by_role("region", name="Your progress")
    expect(progress).to_contain_text(re.compile(r"answered1right"))
    page.get_by_role("link", name="Your mistakes 1 due").click(timeout=FIRST_COMPILE_MS)
    ann.button("Fold").click(timeout=FIRST_COMPILE_MS)
    expect(asking).to_contain_text(re.compile(r"That costs about \d+\.\d\d big bets"))
    expect(explanation).to_contain_text("In hand 77, you chose to fold here.")
    ann.press("Next")
    expect(asking).to_contain_text("No mistakes are due")
    assert ann.fits_the_screen()
