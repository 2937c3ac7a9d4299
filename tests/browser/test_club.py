"""The club's page. A server has one club, so these tests have a server of their own."""

import re

import pytest
from playwright.sync_api import expect

from razz.club import passphrases
from tests.browser.layout import AXE, Survey
from tests.browser.person import PHONE
from tests.browser.test_layout import CASH, NAMES, STACK, TITLE, TOURNAMENT, check_dialog
from tests.server.club.house import PASSPHRASE, Browser, found, play_night, start_game
from tests.server.conftest import opened

MARKUP = "<u>Eve</u>"


@pytest.fixture
def shared_club(tmp_path, monkeypatch):
    monkeypatch.setattr(passphrases, "COST", (2, 1, 1))
    with opened(tmp_path) as server:
        yield server


@pytest.fixture
def server(shared_club):
    return shared_club


def fill_in(person, button, **fields):
    for label, text in fields.items():
        person.page.get_by_label(label.replace("_", " "), exact=True).fill(text)
    person.press(button)


def follow(person, name):
    person.page.get_by_role("link", name=name, exact=True).click()


def test_a_member_joins_by_a_link_and_changes_browser_in_mid_hand(server, arrive):
    ann, home = found(server), server.server.url
    ben = arrive("Ben", home + ann.post("/people", name=MARKUP)["path"], PHONE)
    expect(ben.page.get_by_text("not your earlier down cards")).to_be_visible()
    fill_in(ben, "Join the club", Passphrase=PASSPHRASE)
    expect(ben.page.get_by_role("heading", level=1)).to_have_text("The Wheel")
    assert "join" not in ben.page.url

    host, _ = start_game({"Ann": ann, "Ben": Browser(server).sign_in(MARKUP)})
    ben.page.reload()
    expect(ben.button(MARKUP)).to_be_visible()
    follow(ben, "Go to your seat: Razz table")
    laptop = arrive("Ben", f"{home}/t/{host.table_id}")
    laptop.press("Take a seat")
    follow(laptop, "Sign in")
    fill_in(laptop, "Sign in", Your_name=MARKUP, Passphrase=PASSPHRASE)
    assert laptop.cards() == ben.cards()


def test_a_large_fields_results_are_folded_and_its_bots_share_a_row_of_the_history(server, arrive):
    ann = found(server)
    settings = {"clock": None, "tournament": TOURNAMENT | {"most_entrants": 20}}
    game = ann.post("/games", name="Ann", settings=settings, bots=["easy"] * 19)["id"]
    host = ann.at(game)
    host.do("start")
    host.do("sit_out")
    host.until(lambda host: host.events)
    host.do("end")
    host.until(lambda host: host.table["status"] == "ended")
    history = server.request("GET", "/api/club/history.csv", ann.secret).text
    assert history.count(",Bots,") == 1

    owner = arrive("Ann", f"{server.server.url}/club")
    fill_in(owner, "Sign in", Your_name="Ann", Passphrase=PASSPHRASE)
    rows = owner.page.locator("tbody tr")
    expect(rows.filter(has_text="Ann")).to_be_visible()
    assert rows.count() in (12, 13)
    owner.press("All 20: Razz table")
    expect(rows).to_have_count(20)


@pytest.mark.skipif(not AXE.exists(), reason="it needs axe-core: run npm install")
def test_the_clubs_books_at_every_size(server, arrive):
    survey, ann, home = Survey(), found(server), server.server.url
    ann.post("/name", name=TITLE)
    ann.post("/people/1/name", name=NAMES[0])
    players = {NAMES[0]: ann, NAMES[1]: ann.admit(NAMES[1]), NAMES[2]: Browser(server)}
    play_night(players, title=TITLE, min_buy_in=STACK, **CASH)
    tournament = start_game(players, title=TITLE, tournament=TOURNAMENT)
    for person in tournament:
        person.do("sit_out")
    ann.post(f"/games/{tournament[0].table_id}/end")
    tournament[0].until(lambda host: host.table["status"] == "ended")
    later = {"title": TITLE, "starts_at": 4 * 10**9}
    ann.post("/games", name=NAMES[0], settings=later)
    ann.post("/settings", settings=later)

    owner = arrive("", f"{home}/club")
    page, body = owner.page, owner.page.locator("body")
    owner.button("Sign in").wait_for()
    survey.check("club door", body)
    fill_in(owner, "Sign in", Your_name=NAMES[0], Passphrase=PASSPHRASE)
    expect(page.get_by_role("region", name="Coming up")).to_contain_text("2096")
    survey.check("club games", body)
    follow(owner, "Balance")
    debts = page.get_by_role("button", name=re.compile(r"^Mark paid: .*\$"))
    expect(debts).to_have_count(2)
    debts.first.click()
    owner.submit("Mark as paid")
    expect(debts).to_have_count(1)
    survey.check("club balance", body)
    owner.press("Correct")
    check_dialog(survey, "club correction", owner)
    owner.submit("Close")
    for tab, last in ("Leaderboard", "Tournament points"), ("Members", "Guests"):
        follow(owner, tab)
        page.get_by_role("heading", name=last).wait_for()
        survey.check(f"club {tab}", body)
    survey.report()
