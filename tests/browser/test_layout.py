"""Every page and panel at four sizes of screen, with the longest names and huge stacks."""

import os
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from razz.game import shuffled
from razz.server.rooms import room
from tests.browser.layout import AXE, SCREENS, Survey, faults_in
from tests.browser.person import FIRST_COMPILE_MS
from tests.server.people import Person as Program
from tests.server.people import actor, catch_up, new_secret, step

NAMES = [
    "Wolfeschlegelsteinha",
    "Maximiliana Hohenlow",
    "Bartholomew Woodward",
    "Featherstonehaughson",
    "Alexandria Pemberton",
    "Venkatanarasimharaju",
    "Christopher Marlborg",
    "Rumpelstiltskinsdorf",
]
TITLE = "The Wednesday Night Championship of Razz"
STAKES = {"ante": 1_234_567, "bring_in": 3_456_789, "small_bet": 12_345_678, "big_bet": 24_691_356}
STACK = 987_654_321
CASH = {"rules": STAKES, "max_buy_in": STACK, "chip_value": "0.05"}
TOURNAMENT = {
    "buy_in": 100_000_000,
    "stack": STACK,
    "levels": [STAKES | {"minutes": 120}] * 3,
    "payouts": [50, 30, 20],
    "rebuy_levels": 2,
    "late_levels": 2,
}


@pytest.fixture(autouse=True)
def _axe():
    if not AXE.exists():
        give_up = pytest.fail if os.environ.get("RAZZ_REQUIRE_BROWSER") else pytest.skip
        give_up("the layout tests need axe-core: run npm install")


@pytest.fixture
def survey():
    return Survey()


@pytest.fixture
def club(club, set_pace, monkeypatch):
    """Its tables are so slow that a finished hand stays on the felt."""
    monkeypatch.setattr(room, "shuffled", lambda: shuffled(3))
    set_pace(1000)
    return club


def open_table(club, stacks, bots=(), **settings):
    """Seat a program with each stack, the host first."""
    secret = new_secret()
    table = {"name": NAMES[0], "sit": False, "settings": {"title": TITLE, "clock": 600} | settings}
    reply = club.request("POST", "/api/tables", secret, json=table)
    assert reply.status_code == 200, reply.text
    host = Program(club, reply.json()["id"], secret)
    players = [host, *(host.friend() for _ in stacks[1:])]
    for player, name, stack in zip(players, NAMES, stacks, strict=False):
        player.do("sit", name=name, chips=stack)
    for bot in bots:
        host.do("add_bot", bot=bot)
    return players


def start(players):
    players[0].do("start")
    for player in players:
        player.until(lambda player: player.turn)


def street(player):
    return max(event["street"] for event in player.events if event["type"] == "street_started")


def take_over(arrive, club, player):
    """Move a program's seat to a browser."""
    code = player.do("move_link")["code"]
    person = arrive("", f"{club.server.url}/t/{player.table_id}#move={code}")
    expect(person.seat).to_be_visible()
    return person


def check_table(survey, state, person, *in_sight):
    felt = person.page.get_by_role("region", name="Table", exact=True)
    always = felt.get_by_role("img"), person.actions.get_by_role("status")
    survey.check(state, person.page.locator("body"), [*always, *in_sight])


def check_dialog(survey, state, person):
    expect(person.dialog).to_be_visible()
    expect(person.dialog).not_to_contain_text("Loading")
    for fold in person.dialog.locator("details").all():
        fold.evaluate("(fold) => { fold.name = ''; fold.open = true; }")
    survey.check(state, person.dialog)


def check_panels(survey, game, person, *titles):
    for title in titles:
        person.press("Menu", title)
        check_dialog(survey, f"{game} {title}", person)
        person.submit("Close")


def test_a_cash_game_to_its_showdown_and_into_the_library(club, arrive, survey):
    short = [100_000_000 + 3_456_789 * n for n in range(4)]
    host, *others = players = open_table(club, [STACK] * 4 + short, **CASH)
    start(players)
    while street(host) < 7 or actor(players) is not host:
        is_deep = actor(players).me["stack"] == STACK
        step(players, *["raise"] * (is_deep and street(host) in (5, 7)))
    ann = take_over(arrive, club, host)
    page, body = ann.page, ann.page.locator("body")
    expect(page.get_by_text("Common card", exact=True)).to_be_visible()
    expect(page.get_by_role("region", name="Table", exact=True)).to_contain_text("Side")
    check_table(survey, "seventh street", ann, ann.actions.get_by_role("timer"))

    ann.actions.get_by_role("button", name=re.compile("^(Call|Check)")).click()
    others[0].until(lambda other: not other.turn or other.turn["seat"] != 0)
    catch_up(others)
    while others[0].turn:
        step(others)
    expect(ann.log).to_contain_text("wins")
    check_table(survey, "showdown", ann)

    check_panels(survey, "cash", ann, "Ledger", "Invite friends", "Top up", "Move device", "Leave")
    ann.press("Menu")
    check_dialog(survey, "menu", ann)
    ann.press("Host tools")
    check_dialog(survey, "host", ann)
    ann.press(f"Correct: {NAMES[1]}")
    check_dialog(survey, "correction", ann)
    ann.submit("Close")
    ann.submit("Close")
    ann.press("Hands")
    ann.press("Add to my library")
    expect(ann.dialog.get_by_role("link", name="See your stats")).to_be_visible()
    check_dialog(survey, "past hands", ann)
    ann.dialog.get_by_role("button", name="Hand 1").click()
    expect(ann.dialog).to_contain_text("Seventh street")
    check_dialog(survey, "past hand", ann)
    ann.submit("Close")
    ann.submit("Close")
    page.set_viewport_size({"width": 360, "height": 560})
    brief = ann.stack_of(NAMES[1]).get_by_text(re.compile(r"^\d{3}M$"))
    expect(brief).to_be_visible()
    ann.press("Log and chat")
    survey.check("log", page.get_by_role("complementary", name="Log and chat"))
    expect(brief).to_be_hidden()  # A desktop has room for every digit.

    page.goto(club.server.url)
    expect(page.get_by_role("link", name=TITLE)).to_be_visible()
    survey.check("home", body)
    page.goto(f"{club.server.url}/stats?by=player")
    ann.press("Find habits")
    expect(page.get_by_text("decisions in")).to_be_visible(timeout=FIRST_COMPILE_MS)
    survey.check("stats", body)
    page.goto(f"{club.server.url}/replayer")
    hand = page.get_by_role("main").get_by_role("listitem").get_by_role("link")
    expect(hand).to_be_visible()
    survey.check("library", body)
    hand.click()
    ann.press("Review this hand")
    decisions = page.get_by_role("group", name="Decisions").get_by_role("button")
    decisions.last.click(timeout=FIRST_COMPILE_MS)
    survey.check("review", body)
    ann.press("End of the hand")
    expect(page.get_by_role("group", name="Equity by street")).to_be_visible()
    survey.check("replay", body)
    survey.report()


def test_a_pot_limit_tournament(club, arrive, survey):
    rules = {"betting": "pot-limit"}
    host, *_ = players = open_table(club, [None] * 8, rules=rules, tournament=TOURNAMENT)
    start(players)
    while street(host) < 7:  # Two fold, so that the others have seven cards of their own.
        step(players, *["fold"] * (actor(players) in players[2:4] and street(host) == 4))
    step(players, "raise")
    while actor(players) is not host:
        step(players, "raise")
    ann = take_over(arrive, club, host)
    ann.actions.get_by_role("button", name="Max").click()
    clocks = ann.actions.get_by_role("timer"), ann.page.locator(".level > *")
    check_table(survey, "tournament", ann, *clocks)

    check_panels(survey, "tournament", ann, "Standings", "Ledger")
    ann.press("Host", "Settings")
    expect(ann.field("Table name")).to_be_visible()
    check_dialog(survey, "settings", ann)
    survey.report()


def test_a_table_that_is_filling_up(club, arrive, survey):
    host, *others = open_table(club, [STACK] * 7, **CASH)
    ben = arrive("", f"{club.server.url}/t/{host.table_id}")
    ben.press("Take a seat")
    check_dialog(survey, "take a seat", ben)
    ben.press("I lost my seat")
    check_dialog(survey, "lost seat", ben)

    host.friend().do("ask_reseat", player=others[0].me["id"])
    ann = take_over(arrive, club, host)
    expect(ann.page.get_by_role("button", name="Approve")).to_be_visible()
    survey.check("waiting", ann.page.locator("body"), [ann.seat])
    survey.report()


def test_a_hint_among_seven_bots(club, set_pace, arrive, survey):
    set_pace(0.001)
    [host] = open_table(club, [STACK], ["caller"] * 7, rules=STAKES, max_buy_in=STACK)
    start([host])
    ann = take_over(arrive, club, host)
    ann.press("Hint")
    hint = ann.page.get_by_role("region", name="Hint")
    expect(hint).to_contain_text("Equity", timeout=FIRST_COMPILE_MS)
    survey.check("hint", ann.page.locator("body"))
    survey.report()


def test_the_pages_that_need_no_table(arrive, survey):
    ann = arrive("Ann")
    page, body = ann.page, ann.page.locator("body")
    ann.press("Host a table")
    check_dialog(survey, "new table", ann)
    page.goto("/rules")
    survey.check("rules", body)
    page.goto("/learn")
    page.get_by_role("link", name="Start", exact=True).wait_for()
    survey.check("lessons", body)
    page.get_by_role("link", name="Boards and dead cards").click()
    ann.press("1")
    survey.check("lesson", body, [page.locator(".answers button")])

    page.goto("/practice?pack=fifth")
    choices = page.get_by_role("region", name="Your answer").get_by_role("button")
    choices.first.wait_for(timeout=FIRST_COMPILE_MS)
    survey.check("drill", body, [choices])
    choices.first.click()
    ann.button("Next").wait_for()
    survey.check("answered drill", body, [ann.button("Next")])
    page.goto("/practice")
    page.get_by_role("region", name="Your progress").wait_for()
    survey.check("packs", body)

    page.goto("/chart?doors=K9Q6J4T8&seat=8&raisers=4")
    expect(page.get_by_role("gridcell")).to_have_count(91, timeout=FIRST_COMPILE_MS)
    survey.check("chart", body)
    names = urlencode({"name": NAMES} | STAKES | {"stacks": STACK}, doseq=True)
    page.goto(f"/builder?cards=A23,xxK,xx9,xxQ,xx6,xxJ,xx4,xx8&actions=bffrfcf&{names}#range")
    expect(page.get_by_role("gridcell")).to_have_count(91, timeout=FIRST_COMPILE_MS)
    survey.check("builder", body)

    hands = ["A23456", "A237TQ", "A2468J", "A3578T", "24579K", "3468TQ", "569JKQ", "89TJQK"]
    page.goto("/odds?" + urlencode({"hand": hands}, doseq=True))
    answer = page.get_by_role("region", name="Equity", exact=True)
    expect(answer).to_contain_text("%", timeout=FIRST_COMPILE_MS)
    survey.check("odds", body)

    spot = {"range": ["xx74K2", "xx58J2"], "name": NAMES[:2], "pot": STACK, "bet": 123_456_789}
    page.goto("/solver?" + urlencode(spot, doseq=True))
    page.get_by_role("gridcell", name="3A:").first.click(timeout=FIRST_COMPILE_MS)
    survey.check("solver", body)
    ann.press("Lock…")
    check_dialog(survey, "lock", ann)
    survey.report()


@pytest.fixture(scope="module")
def blank_page(browser):
    width, height = SCREENS[0]
    with browser.new_page(viewport={"width": width, "height": height}) as page:
        page.set_content("<!doctype html>")
        yield page


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ('<p style="width: 400px">Wide</p>', "scrolls sideways: <html"),
        (
            '<p tabindex="0" style="overflow: auto; width: 9px">Wide</p>',
            "scrolls sideways: <p",
        ),
        ('<p style="overflow: hidden; width: 9px; text-overflow: ellipsis">Long</p>', "clipped"),
        ('<p style="overflow: hidden; height: 4px">Tall</p>', "clipped"),
        ('<p style="margin-left: -30px">Left</p>', "clipped"),
        ('<button style="width: 30px">Complete</button>', "clipped"),
        ('<input aria-label="Bet" value="123456789" style="width: 30px">', "clipped"),
        ('<p style="overflow-wrap: anywhere; width: 30px">1,234,567</p>', "splits a number"),
        ('<b class="card">A</b><b class="card" style="margin-left: -5px">2</b>', "overlap"),
        ('<button>Fold</button><button style="margin-left: -5px">Call</button>', "overlap"),
        ('<p style="margin-bottom: -30px">Pot</p><p>Name</p>', "overlap"),
        ("<button></button>", "axe: button-name"),
        ('<p style="color: #ddd">Faint</p>', "axe: color-contrast"),
        ('<div style="height: 900px"></div>', "out of sight"),
        ('<div style="position: fixed; inset: 0"></div>', "out of sight"),
    ],
)
def test_each_kind_of_fault_is_found(blank_page, markup, fault):
    body = blank_page.locator("body")
    body.evaluate("(body, html) => { body.innerHTML = html; }", f"{markup}<p><time>9s</time></p>")
    [found] = faults_in(body, [blank_page.locator("time")])
    assert found.startswith(fault)
