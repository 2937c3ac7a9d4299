"""The table's words write amounts and cards as its felt does."""

from playwright.sync_api import expect

from tests.browser.table.test_shortcuts import first_to_act


def test_large_amounts_have_thousands_separators(arrive):
    rules = {"ante": 10, "bring_in": 1000, "small_bet": 2000, "big_bet": 4000}
    actor = first_to_act(arrive, rules=rules, min_buy_in=100_000, max_buy_in=100_000)
    expect(actor.page.get_by_role("banner")).to_contain_text("2,000/4,000")
    actor.actions.get_by_role("button", name="Complete to 2,000").click()
    expect(actor.log).to_contain_text("completes to 2,000")
