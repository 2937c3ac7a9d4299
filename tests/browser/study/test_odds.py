"""The Odds page, and equities on the felt."""

import re

from playwright.sync_api import expect

from razz.game import shuffled
from razz.odds import equity
from razz.server.rooms import room
from tests.browser.person import FIRST_COMPILE_MS, PHONE

# On a busy machine the equities can come after a run-out is over, so the test deals each street.
HOLD_EACH_STREET = """() => {
  const wait = setTimeout;
  window.setTimeout = (then, ms, ...rest) => {
    if (ms < 1000 || ms >= 2000) return wait(then, ms, ...rest);
    window.dealNextStreet = then;
    return wait(() => {}, ms);
  };
}"""


def test_picked_cards_get_an_answer_that_a_link_and_back_bring_up_again(arrive):
    ann = arrive("Ann", "/odds", PHONE)
    ann.press("A, 4 left", "Of spades", "2, 4 left", "3, 4 left")
    ann.page.get_by_label("Hand 2", exact=True).fill("456")
    ann.page.get_by_label("Dead cards").fill("KKKK")
    expect(ann.button("K, none left")).to_be_disabled()
    ann.press("Calculate")
    answer = ann.page.get_by_role("region", name="Equity", exact=True)
    share = f"{equity(['As23', '456'], 'KKKK').equity[0]:.2%}"
    expect(answer).to_contain_text(share, timeout=FIRST_COMPILE_MS)
    expect(answer).to_contain_text("Exact.")
    next_cards = ann.page.get_by_role("region", name="Equity by next card")
    expect(next_cards.locator("tbody tr")).to_have_count(12)
    assert ann.fits_the_screen()

    ann.press("Copy link")
    dead = ann.page.get_by_label("Dead cards")
    dead.fill("")
    dead.press("ControlOrMeta+V")
    expect(arrive("Ben", dead.input_value()).page.get_by_role("main")).to_contain_text(share)

    dead.fill("K <u>")
    dead.press("Enter")
    expect(ann.page.locator("mark")).to_have_text(re.compile("^<"))
    expect(dead).to_have_attribute("aria-invalid", "true")
    expect(answer).to_have_count(0)
    assert "400" in ann.errors.pop()
    ann.page.go_back()
    expect(dead).to_have_value("KKKK")
    expect(answer).to_contain_text(share)


def test_equities_show_while_an_all_in_is_dealt_out(arrive, monkeypatch):
    deck = shuffled(0)
    monkeypatch.setattr(room, "shuffled", lambda: deck)
    ann = arrive("Ann")
    ann.begin_hosting()
    ann.field("Tournament").check()
    ann.unfold("Entry and prizes")
    ann.field("Starting chips").fill("10")
    ann.unfold("Levels")
    ann.field("Ante, level 1").fill("10")
    ben = arrive("Ben", ann.open_table(), PHONE, full_pauses=True).sit()
    ben.page.evaluate(HOLD_EACH_STREET)
    ann.press("Start game")  # Ben draws the first seat.
    for street, cards in ("Third", 6), ("Fourth", 8), ("Fifth", 10), ("Sixth", 12):
        share = equity(["".join(deck[seat:cards:2]) for seat in (0, 1)]).equity[0]
        felt = ben.page.get_by_role("region", name="Table").filter(has_text=f"{street} street")
        felt.locator(".hero").get_by_text(f"{share:.0%} equity").wait_for(timeout=FIRST_COMPILE_MS)
        ben.page.evaluate("dealNextStreet()")
    expect(ben.button("Results")).to_be_visible()
    expect(ben.page.get_by_text("equity")).to_have_count(0)
