"""The form that opens a table or changes its settings."""

from playwright.sync_api import expect

from tests.browser.person import PHONE


def expect_refusal(person, label, words):
    """The box is open and focused, and the refusal stands just below it."""
    box, refusal = person.field(label), person.dialog.get_by_role("alert").filter(has_text=words)
    expect(refusal).to_be_in_viewport()
    expect(box).to_be_focused()
    expect(box).to_have_attribute("aria-invalid", "true")
    assert 0 < refusal.bounding_box()["y"] - box.bounding_box()["y"] < 100


def expect_values(person, values):
    for label, value in values.items():
        expect(person.field(label)).to_have_value(value)


def test_the_host_chooses_a_buy_in_and_a_refusal_stands_beside_its_field(arrive):
    ann = arrive("Ann", screen=PHONE)
    ann.begin_hosting()
    expect(ann.field("Your buy-in")).to_have_value("500")
    ann.field("20/40").check()
    expect(ann.field("Your buy-in")).to_have_value("1000")

    ann.unfold("Cash value")
    ann.field("One chip is worth").fill("1,000")
    ann.unfold("Cash value")
    ann.press("Open the table")
    expect_refusal(ann, "One chip is worth", "could mean 1000 or 1")

    ann.field("One chip is worth").fill("0,05 €")
    ann.field("Your buy-in").fill("9,000")
    ann.press("Open the table")
    expect_refusal(ann, "Your buy-in", "from 400 to 2,000")
    expect(ann.dialog.get_by_text("could mean")).to_have_count(0)
    ann.errors.remove(next(error for error in ann.errors if "400 (Bad Request)" in error))

    ann.field("Your buy-in").fill("1,200")
    ann.open_table()
    expect(ann.stack_of("Ann")).to_have_text("1,200 chips")
    ann.press("Menu", "Top up")
    expect(ann.dialog).to_contain_text("A chip is worth €0.05")


def test_a_tournaments_terms_outlast_a_change_of_betting_or_pace(arrive):
    terms = {"Buy-in": "35", "Starting chips": "2500", "Levels of rebuys": "2"}
    ann = arrive("Ann")
    ann.begin_hosting()
    ann.field("Tournament").check()
    expect(ann.field("Your buy-in")).to_be_hidden()
    ann.unfold("Entry and prizes")
    for label, value in (terms | {"Payouts": "50-30-20"}).items():
        ann.field(label).fill(value)
    ann.field("Turbo").check()
    ann.field("Betting").select_option("Pot-limit")
    ann.unfold("Levels")
    expect_values(ann, terms | {"Minutes, level 1": "5", "Ante, level 1": "2"})

    ann.field("Ante, level 1").fill("4")
    ann.field("Deep").click()
    ann.submit("Keep my levels")
    expect(ann.field("Custom")).to_be_checked()
    ann.field("Betting").select_option("Limit")
    ann.submit("Keep my levels")
    expect_values(ann, terms | {"Ante, level 1": "4", "Big bet, level 1": "40"})
    arrive("Ben", ann.open_table()).sit()

    ann.press("Start game", "Host", "Settings")
    ann.field("Deep").click()
    ann.submit("Replace levels")
    ann.unfold("Levels")
    ann.field("Minutes, level 3").fill("0")
    ann.press("Save")
    expect(ann.dialog.get_by_role("row").nth(4)).to_contain_text("In level 3, the minutes")
    ann.field("Minutes, level 3").fill("9")
    ann.submit("Save")
    ann.press("Settings")
    expect_values(ann, terms | {"Payouts": "50, 30, 20", "Minutes, level 1": "15"})
    expect(ann.field("Starting chips")).to_be_disabled()
