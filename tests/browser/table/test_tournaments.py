"""Tournaments on many tables, and the waiting list, in the pages."""

import re

from playwright.sync_api import expect

from tests.browser.layout import AXE, Survey
from tests.browser.person import PHONE, play
from tests.server.people import Person as Program
from tests.server.people import actor, step
from tests.server.rooms.test_tournaments import LEVEL, fold_out, lobby, open_tournament, two_tables


def take_over(arrive, program, **options):
    code = program.do("move_link")["code"]
    person = arrive(program.me["name"], f"/t/{program.table_id}#move={code}", **options)
    expect(person.seat).to_be_visible()
    return person


def test_a_moved_players_page_follows_without_a_reload(club, arrive):
    host, first, second = two_tables(club)
    *others, mover = sorted(second, key=lambda person: person is actor(second))
    ann = take_over(arrive, mover, screen=PHONE)
    ann.page.evaluate("window.isSamePage = true")
    expect(ann.page.locator(".level")).to_contain_text("Table 2, 6 of 6 left")
    for other in others:
        host.do("remove", player=other.me["id"])
    play([ann], "Complete", "Call", until=ann.actions.get_by_text("The final table is drawn"))
    fold_out(first)
    expect(ann.page.get_by_text("You have reached the final table")).to_be_visible()
    expect(ann.page.locator(".level")).to_contain_text("Final table, 4 of 6 left")
    host.until(lambda host: host.turn and len(host.events[0]["players"]) == 4)
    for person in first:
        person.do("ping")
    while host.turn["seat"] != next(
        p["seat"] for p in host.table["players"] if p["name"] == ann.name
    ):
        step(first)
        host.do("ping")
    expect(ann.actions).to_contain_text("Your turn")
    assert len(ann.cards()) == 3
    assert ann.page.evaluate("window.isSamePage")


def test_the_lobby_shows_the_field_and_leads_to_any_table(club, arrive):
    host = open_tournament(club, bots=20, seats=8, payouts=None, bounty=5, levels=[LEVEL] * 2)
    tv, survey = arrive("TV", f"/tournaments/{host.table_id}"), Survey()
    clock = tv.page.get_by_role("region", name="Clock")
    expect(clock).to_contain_text(re.compile("Level 110:00.*20 of 20.*pool300.*4th39", re.DOTALL))
    expect(tv.page.get_by_role("table").first.get_by_role("row")).to_have_count(21)
    if AXE.exists():
        survey.check("lobby", tv.page.locator("body"))
    tv.press("Full screen")
    expect(tv.page.get_by_role("heading", name="Standings")).to_be_hidden()
    tv.press("Leave full screen")
    tv.page.get_by_role("link", name="Table 3").click()
    expect(tv.page.locator(".level")).to_contain_text("Table 3")
    tv.sit()
    expect(tv.seat).to_contain_text("TV")
    expect(tv.page).to_have_url(re.compile(f"/t/{host.table_id}$"))
    survey.report()


def test_the_clock_calls_a_player_to_a_deal_and_then_names_the_winners(club, arrive):
    terms = {"levels": [LEVEL], "payouts": [70, 30], "buy_in": 55, "bounty": 5}
    host, ben = club.game(tournament=terms)
    host.do("offer_deal", method="chips")
    fold_out([host, ben])
    ben, survey = take_over(arrive, ben), Survey()
    ben.press("See the deal")
    expect(ben.button("Accept")).to_be_visible()
    if AXE.exists():
        survey.check("deal", ben.dialog)
    ben.page.goto(f"/tournaments/{host.table_id}")
    expect(ben.page.get_by_role("link", name="A deal: go to your table")).to_be_visible()
    host.do("pause")  # So that no hand follows the deal.
    host.do("correct", player=host.me["id"], chips=1500)
    expect(ben.page.get_by_role("alert")).to_contain_text("The deal is off")
    expect(ben.page.get_by_text("You are 2nd by chips")).to_be_visible()
    expect(ben.page.get_by_text("An entry costs 55, for 1,500 chips")).to_be_visible()
    clock = ben.page.get_by_role("region", name="Clock")
    expect(clock).to_contain_text(re.compile("1st70.*Bounty5"))
    host.do("end")
    expect(clock).to_contain_text(re.compile("WinnerAnn.*1st Ann70.*2nd Ben30"))
    survey.report()


def test_on_a_phone_the_standings_take_a_line_each_until_a_name_is_too_long(club, arrive):
    host = open_tournament(club, bots=9, bounty=5)
    phone = arrive("Cy", f"/tournaments/{host.table_id}", PHONE)
    row = phone.page.get_by_role("table").first.get_by_role("row").last
    expect(row).to_have_css("display", "table-row")
    host.friend().do("sit", name="Wolfgang Amadeus Moz")
    phone.page.reload()
    expect(row).to_have_css("display", "flex")
    assert phone.fits_the_screen()


def test_a_full_screen_clock_keeps_the_screen_awake(club, arrive):
    host = open_tournament(club, bots=2)
    tv = arrive("TV", f"/tournaments/{host.table_id}")
    tv.page.evaluate("""() => {
      navigator.wakeLock.request = async () => {
        window.isAwake = true;
        return { release: () => { window.isAwake = false; } };
      };
    }""")
    tv.press("Full screen")
    assert tv.page.evaluate("window.isAwake") is True
    tv.press("Leave full screen")
    assert tv.page.evaluate("window.isAwake") is False


def test_a_watcher_is_told_when_their_table_goes(club, arrive):
    host = open_tournament(club, bots=5, start=True, stack=10**6)
    cy = arrive("Cy", f"/t/{host.table_id}-2")
    expect(cy.page.locator(".level")).to_contain_text("Table 2")
    host.do("remove", player=lobby(host)["standings"][0]["id"])
    expect(cy.page.get_by_text("You are now watching table 1")).to_be_visible()


def test_on_a_short_screen_notices_take_turns_and_leave_the_seat_in_sight(club, arrive):
    host = open_tournament(club)
    program = host.friend()
    program.do("sit", name="Ben")
    ben = take_over(arrive, program, screen={"width": 360, "height": 560})
    for _ in range(3):
        host.do("correct", player=program.you["player"], chips=100)
    expect(ben.page.get_by_text("from 1,200 to 1,300.")).to_be_visible()
    expect(ben.seat).to_be_in_viewport(ratio=0.9)
    ben.press("Dismiss")
    expect(ben.page.get_by_text("from 1,100 to 1,200.")).to_be_visible()


def test_at_a_full_table_on_a_phone_big_stacks_leave_room_for_your_hands_name(club, arrive):
    host = open_tournament(club, bots=7, seats=8, stack=10**7)
    program = host.friend()
    program.do("sit", name="Ben")
    host.do("start")
    ben = take_over(arrive, program, screen={"width": 360, "height": 600})
    expect(ben.actions).to_contain_text("Your turn")
    stack, hand = (ben.seat.locator(part).bounding_box() for part in (".seat-stack", ".seat-note"))
    assert hand["y"] >= stack["y"] + stack["height"] - 1
    assert hand["height"] <= stack["height"]


def test_a_notice_of_new_stakes_replaces_the_last(club, arrive):
    levels = [LEVEL | {"ante": ante} for ante in (1, 2, 3)]
    host, ben = club.game(tournament={"levels": levels})
    page = take_over(arrive, ben).page
    host.do("sit_player_out", player=ben.me["id"])
    for ante in 2, 3:
        club.server.lobby.rooms[host.table_id].game.now += 600
        while host.events[0]["rules"]["ante"] != ante:
            if host.is_to_act:
                step([host], "fold")
            else:
                host.read()
        expect(page.get_by_text("New stakes:")).to_contain_text([f"ante {ante}"])
    expect(page.get_by_text("New stakes:")).to_have_count(1)


def test_chat_from_a_watcher_is_marked_unread(club, arrive):
    host, _, second = two_tables(club)
    ann = take_over(arrive, second[0], screen=PHONE)
    Program(club, f"{host.table_id}-2", host.secret).do("chat", text="five more minutes")
    expect(ann.button("Log and chat")).to_have_attribute("aria-description", "unread")


def test_an_add_on_and_then_a_deal(club, arrive):
    terms = {"levels": [LEVEL] * 2, "rebuy_levels": 1, "add_on": {"price": 10, "chips": 500}}
    host, ben = club.game(tournament=terms | {"payouts": [70, 30], "buy_in": 45})
    game = club.server.lobby.rooms[host.table_id].game
    game.now += 600
    host.do("chat", text="time is up")
    fold_out([host, ben])
    page = take_over(arrive, ben, screen=PHONE)
    page.press("Add on 500 for 10")
    expect(page.page.locator(".level")).to_contain_text(re.compile("Break ends in.*Pool 100"))
    game.now += 60
    page.press("Menu", "Offer a deal", "By chips")
    host.do("sit_out")
    expect(page.dialog).to_contain_text(re.compile("You offer a deal.*Withdraw"))
    page.submit("Close")
    play([page], "Complete", "Fold anyway", "Fold", until=page.button("See the deal"))
    page.press("See the deal", "Accept")
    host.until(lambda host: host.table["tournament"]["deal"])
    host.do("answer_deal", deal=host.table["tournament"]["deal"]["id"], accept=True)
    expect(page.actions).to_contain_text("You finished 1st and won 53")
    page.press("Settle up")
    expect(page.dialog).to_contain_text("You pay Ann 2.")


def test_a_seat_from_elsewhere_brings_its_name_for_the_next_table(club, arrive):
    _, program = club.game()
    ben = take_over(arrive, program)
    ben.page.goto(f"/t/{club.host().table_id}")
    ben.press("Take a seat")
    expect(ben.field("Your name")).to_have_value(ben.name)


def test_a_full_cash_table_offers_its_next_seat_to_the_first_in_line(club, arrive):
    host = club.host(seats=2, start=True)
    host.do("sit_out")
    ben = Program(club, host.table_id)
    ben.do("sit", name="Ben")
    cy = arrive("Cy", f"/t/{host.table_id}", PHONE)
    cy.press("Join the waiting list")
    cy.field("Your name").fill("Cy")
    cy.submit("Join the list")
    expect(cy.actions).to_contain_text("You are 1st in line")
    ben.do("leave")
    expect(cy.actions).to_contain_text(re.compile(r"being kept for you.*\d:\d\d"))
    expect(cy.page).to_have_title(re.compile("A seat is free"))
    cy.press("Take a seat")
    cy.submit("Sit down")
    expect(cy.seat).to_contain_text("Cy")
