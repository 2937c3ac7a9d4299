"""Whole games, from the front page to the result."""

import csv
import re
from decimal import Decimal

from playwright.sync_api import expect

from tests.browser.person import PHONE, play


def amount(text):
    return Decimal(re.sub(r"[$,+]| chips", "", text).replace("\N{MINUS SIGN}", "-"))


def test_three_people_play_a_cash_game_and_settle_up(arrive):
    ann = arrive("Ann")
    ann.begin_hosting()
    ann.unfold("Cash value")
    ann.field("One chip is worth").fill("0.05")
    link = ann.open_table()
    people = [ann, arrive("Ben", link, PHONE).sit(300), arrive("Cat", link).sit(400)]
    ben = people[1]

    ann.press("Start game")
    expect(ann.log).to_contain_text("Hand 1")
    ann.press("Host", "End game")
    ann.submit("End game")
    ann.submit("Close")
    play(people, "Bring in", "Check", "Call", "Complete", until=ben.button("Settle up"))

    ben.press("Settle up")
    rows = ben.figures()
    assert {name: row[0] for name, row in rows.items()} == {
        "Ann": "500",
        "Ben": "300",
        "Cat": "400",
    }
    owed = {}
    for name, (bought, chips, result) in rows.items():
        net, owed[name] = map(amount, result.split())
        expect(ann.stack_of(name)).to_have_text(f"{chips} chips")
        assert net == amount(chips) - amount(bought)
        assert owed[name] == net * Decimal("0.05")
    assert any(owed.values())
    for line in ben.dialog.get_by_role("listitem").all_inner_texts():
        payer, _, payee, paid = line.split()
        owed[payer] += amount(paid)
        owed[payee] -= amount(paid)
    assert not any(owed.values())
    assert ben.fits_the_screen()

    with ben.page.expect_download() as download:
        ben.press("Download CSV")
    saved = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [row[:2] for row in saved[1:4]] == [[name, row[0]] for name, row in rows.items()]

    ann.press("Hands")
    ann.dialog.get_by_role("button", name="Hand 1").click()
    expect(ann.dialog.get_by_role("img")).to_have_count(3 * 7)
    expect(ann.dialog).to_contain_text("Seventh street")


def test_a_tournament_is_played_to_its_end(arrive):
    ann = arrive("Ann")
    ann.begin_hosting()
    ann.field("Tournament").check()
    ann.unfold("Entry and prizes")
    ann.field("Buy-in").fill("100")
    ann.field("Starting chips").fill("30")
    ann.field("Payouts").fill("70, 30")
    ann.unfold("Levels")
    ann.field("Ante, level 1").fill("10")
    link = ann.open_table()
    people = [ann, arrive("Ben", link, PHONE).sit(), arrive("Cat", link).sit()]

    ann.press("Start game")
    boldest_first = "Complete", "Raise", "Bet", "Call", "Check", "Bring in"
    play(people, *boldest_first, until=ann.button("Results"))

    ann.press("Results")
    (winner, first), *others = ann.figures().items()
    assert first == ["90", "1st", "210"]
    assert [row[0] for _, row in others] == ["Out", "Out"]
    assert sum(int(row[2]) for _, row in others if row[2].isdigit()) == 90
    champion = next(person for person in people if person.name == winner)
    expect(champion.actions).to_contain_text("You finished 1st and won 210")


def test_play_now_deals_you_in_among_five_bots(arrive):
    guest = arrive("Guest", screen=PHONE)
    guest.button("Play now").dblclick()
    expect(guest.seat).to_contain_text("Guest")
    expect(
        guest.page.get_by_role("group", name="Seat").filter(has_text="medium bot")
    ).to_have_count(5)
    guest.actions.get_by_role("button", name=re.compile("^(Call|Bring in)")).click()
    guest.press("Log and chat")
    expect(guest.log).to_contain_text(re.compile("Guest (calls|brings in)"))

    guest.page.goto("/")
    expect(guest.page.get_by_role("link", name="Practice table")).to_have_count(1)
