"""A study page shows what its address and its form ask for, or says why it can't."""

from dataclasses import replace
from datetime import UTC, datetime

from playwright.sync_api import expect

from razz.history import WRITERS
from tests.browser.person import FIRST_COMPILE_MS
from tests.history.site_hands import FULL_TILT
from tests.storage.hands import stolen


def stats_of(arrive, records):
    page, text = arrive("Ann", "/stats").page, "".join(WRITERS["phh"](records))
    file = {"name": "hands.phhs", "mimeType": "", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("group", name="Totals")).to_be_visible()
    return page


def test_stats_name_what_is_left_out_and_never_stand_in_for_a_link(arrive):
    night = datetime(2024, 3, 1, 2, tzinfo=UTC)
    page = stats_of(arrive, [stolen(time=night, seen_by=0), stolen(hero=None)])
    totals = page.get_by_role("group", name="Totals")
    expect(page.get_by_role("note")).to_contain_text("Left out: 1 hand whose history")
    for query, words in ("player=Zed", "no player called Zed"), ("stakes=1/2", "No finished hands"):
        page.goto(f"/stats?{query}")
        expect(page.get_by_role("main")).to_contain_text(words)
        expect(totals).to_have_count(0)

    browser = page.context.new_cdp_session(page)
    browser.send("Emulation.setTimezoneOverride", {"timezoneId": "America/New_York"})
    page.goto("/stats?by=day&until=2024-02-29")
    expect(page.get_by_role("group", name="By Day")).to_contain_text("2024-02-29")
    expect(page.get_by_role("note")).to_contain_text("America/New_York")
    page.goto("/replayer")
    expect(page.get_by_role("link", name="2024-02-29 21:00")).to_be_visible()


def test_the_replayer_tells_hands_apart_and_walks_past_its_first_page(arrive):
    named = (replace(stolen(hero=None), names=(f"Ann{n}", "Ben")) for n in range(1, 54))
    page = stats_of(arrive, named)
    page.goto("/replayer")
    page.get_by_role("link", name="Ann4 (3), Ben (K)").click()
    for way, number in zip(["Previous", "Next", *["Previous"] * 3], "34321", strict=True):
        page.get_by_role("link", name=f"{way} hand").click()
        expect(page.get_by_role("group", name=f"Seat 1, Ann{number}")).to_be_visible()
    page.reload()
    expect(page.get_by_role("link", name="Next hand")).to_be_visible()
    expect(page.get_by_role("link", name="Previous hand")).to_have_count(0)


def test_the_replayer_says_when_the_order_of_down_cards_is_unknown(arrive):
    page = arrive("Ann", "/replayer").page
    text = FULL_TILT.replace("Bob mucks", "Bob shows [Ad Ks 6s 9h 8c Th 3s] 9,8,6,3,A")
    file = {"name": "hand.txt", "mimeType": "", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_role("link", name="Full Tilt").click()
    expect(page.get_by_role("region", name="The hand so far")).to_contain_text("Cat is high")
    expect(page.get_by_role("note")).to_have_count(0)
    page.get_by_role("button", name="End of the hand").click()
    expect(page.get_by_role("note")).to_contain_text("doesn't say which came last")


def test_odds_drop_an_answer_about_other_hands(arrive):
    ann = arrive("Ann", "/odds?hand=A2345&hand=23467&hand=89TJK")
    answer = ann.page.get_by_role("region", name="Equity", exact=True)
    for edit in "Remove hand 1", "Add a hand":
        expect(answer).to_be_visible(timeout=FIRST_COMPILE_MS)
        ann.press(edit)
        expect(answer).to_have_count(0)
        ann.page.reload()


def test_a_charts_link_is_read_as_people_write_it(arrive):
    page = arrive("Ann", "/chart?doors=K").page
    expect(page.get_by_role("status")).to_contain_text("needs 2 to 8 door cards")
    readings = {
        **dict.fromkeys(["K,10,5", "k 10 5", "K105", "K-T-5", "K&doors=10&doors=5"], "K T 5|2|"),
        "Ks,10♦\ufe0f,KC&seat=2&callers=1,3": "Ks T♦ Kc|1|0,2",
        "K9Q6J4": "K 9 Q 6 J 4|5|",
        "K,10,5&seat=4": "The link has “4” for a seat, but the seats are 1 to 3.",
        "K5&ante=0.5": "K 5|1|",
    }
    read = """async (doors) => {
        const { fromSearch } = await import("/static/js/pages/chart/address.js");
        try {
            const spot = fromSearch(`?doors=${doors}`);
            return [spot.doors.join(" "), spot.seat, spot.callers].join("|");
        } catch (error) {
            return error.message;
        }
    }"""
    assert {doors: page.evaluate(read, doors) for doors in readings} == readings


def test_odds_lead_to_the_solver_and_that_to_the_builder(arrive):
    page = arrive("Ann", "/odds?hand=xx74KQx&hand=xx85J2x&dead=9").page
    page.get_by_role("link", name="Open in Solver").click(timeout=FIRST_COMPILE_MS)
    expect(page.get_by_role("link", name="Open in Odds")).to_be_visible(timeout=FIRST_COMPILE_MS)
    page.get_by_role("link", name="Open in Builder").click()
    page.wait_for_url("**/builder?*cards=xx74KQx,xx85J2x,xx9")


def test_a_figure_rounds_a_half_as_the_coachs_sentence_does(arrive):
    shares = [0.125, 0.375, 0.405, 0.4051]
    written = """async (shares) => {
        const { percent } = await import("/static/js/ui/dom.js");
        return shares.map((share) => percent(share, 0));
    }"""
    page = arrive("Ann", "/glossary").page
    assert page.evaluate(written, shares) == [f"{round(100 * share)}%" for share in shares]
