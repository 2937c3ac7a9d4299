"""The Solver page."""

import re

from playwright.sync_api import expect

from razz.solver import Lock, Spot, solve
from tests.browser.person import FIRST_COMPILE_MS, PHONE
from tests.server import histories


def test_a_spot_is_walked_locked_saved_opened_and_stopped(arrive, tmp_path):
    ann = arrive("Ann", "/solver?range=xx74K2&range=xx58J2&pot=80&bet=20", PHONE)
    page, spot = ann.page, Spot(ranges=("xx74K2", "xx58J2"), pot=80, bet=20)
    summary = page.get_by_role("region", name="Solution")
    expect(summary).to_contain_text(f"{solve(spot).value[0]:.2f}", timeout=FIRST_COMPILE_MS)
    page.get_by_role("button", name=re.compile("^Bet ")).click()
    expect(page.get_by_role("heading", name="Player 1 to act")).to_be_focused()
    page.get_by_role("gridcell", name="3A:").first.click()
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("group", name="Chosen hand")).to_contain_text("3-2 makes")
    assert ann.fits_the_screen()

    ann.press("Lock…")
    ann.field("Hands").select_option(label="Made seven")
    lock = Lock("bet", {"fold": 1}, ann.field("As a range").input_value())
    ann.submit("Lock and solve")
    expect(summary).to_contain_text(f"{solve(spot, locks=[lock]).value[0]:.2f}")
    expect(page.get_by_role("gridcell", name=re.compile("^3A: fold 100%.*locked"))).to_have_count(2)
    with page.expect_download() as download:
        ann.press("Save")
    download.value.save_as(tmp_path / "kept.razz")

    page.get_by_label("Player 2", exact=True).fill("xx5<J2")
    ann.press("Solve")
    expect(page.locator("mark")).to_have_text(re.compile("^<"))
    assert "400" in ann.errors.pop()
    page.locator("[type=file]").set_input_files(tmp_path / "kept.razz")
    expect(page.get_by_role("list", name="Locks")).to_contain_text("Player 1 is locked after bet")
    expect(page.get_by_label("Player 2", exact=True)).to_have_value("xx58J2")

    page.goto("/solver?range=A2986&range=A345K&cap=2&target=0&line=bet+call")
    expect(page.get_by_role("heading", name=re.compile(r"needs \d+ MB"))).to_be_visible()
    expect(page.get_by_role("form")).to_contain_text("trained for caps of 3 to 5")
    assert "400" in ann.errors.pop()
    ann.press("Start solving", "Stop")
    expect(summary).to_contain_text("Stopped short")
    page.reload()
    expect(summary).to_contain_text("Stopped short")
    page.get_by_label("Player 1 gets", exact=True).select_option("K")
    page.get_by_label("Player 2 gets", exact=True).select_option("2")
    ann.press("Deal")
    expect(page.get_by_role("heading", name="Player 2 to act")).to_be_visible()
    expect(page.get_by_role("navigation", name="Line")).to_contain_text("Deal K and 2")
    page.go_back()
    expect(ann.button("Deal")).to_be_visible()


def test_a_steal_is_walked_to_fourth_street_and_shared(arrive):
    ann = arrive("Ann", "/solver", PHONE)
    page = ann.page
    page.get_by_role("link", name="A steal").click()
    expect(page.get_by_role("heading", name="Stealer to act")).to_be_visible(
        timeout=FIRST_COMPILE_MS
    )
    summary = page.get_by_role("region", name="Solution")
    expect(summary).to_contain_text(re.compile("Estimate.*Exploitability on third street alone"))
    expect(summary).to_contain_text("of 2 big bets")
    page.get_by_role("button", name=re.compile("^Complete ")).click()
    expect(page.get_by_role("heading", name="Defender to act")).to_be_visible()
    page.get_by_role("button", name=re.compile("^Call ")).click()
    page.get_by_label("Stealer gets", exact=True).select_option("K")
    ann.press("Deal")
    expect(page.get_by_role("region", name="Play")).to_contain_text("Fourth street · pot 28")
    ann.press("Lock…")
    expect(ann.dialog).to_contain_text("binds only this street's solve")
    ann.submit("Lock and solve")
    expect(page.get_by_role("list", name="Locks")).to_contain_text("after complete call AK")
    ben = arrive("Ben", page.url)
    expect(ben.page.get_by_role("button", name="Check 100.0%")).to_be_visible()
    ben.page.get_by_role("button", name="Bet 0.0%").click()
    ben.page.get_by_role("button", name=re.compile("^Call ")).click()
    play = ben.page.get_by_role("region", name="Play")
    expect(play).to_contain_text(re.compile("Deal fifth street.*almost never gets here"))


def test_fifth_street_is_quick_first_with_its_next_cards_and_then_exact(arrive):
    ann = arrive("Ann", "/solver?range=A2986&range=A345K&cap=3&target=5&line=bet+call", PHONE)
    page, summary = ann.page, ann.page.get_by_role("region", name="Solution")
    page.get_by_role("button", name="Player 2 gets 7").click(timeout=FIRST_COMPILE_MS)
    expect(page.get_by_label("Player 2 gets", exact=True)).to_have_value("7")
    expect(page.get_by_role("region", name="Play")).to_contain_text("After A and 7, Player 1")
    assert ann.fits_the_screen()
    ann.press("Solve exactly")
    expect(summary).to_contain_text("Solved to the end of the hand")
    expect(page.get_by_role("heading", name="What each card changes Exact")).to_be_visible()
    assert "exact=1" in page.url


def test_a_range_is_edited_on_the_grid(arrive):
    ann = arrive("Ann", "/solver?range=A274K2&range=xx58J2")
    ann.page.get_by_role("button", name="Grid…").first.click()
    ann.dialog.get_by_role("gridcell", name="2A: weight 100%").first.click(timeout=FIRST_COMPILE_MS)
    ann.page.keyboard.press("ArrowRight")
    ann.page.keyboard.press("Space")
    expect(ann.dialog.get_by_role("gridcell", name="3A: weight 100%")).to_have_count(2)
    ann.submit("Use this range")
    expect(ann.page.get_by_role("form")).to_contain_text("Made seven 100%")
    ann.page.reload()
    expect(ann.page.get_by_role("form")).to_contain_text("Made seven 100%")


def test_editing_the_boards_does_not_pass_a_lock_to_the_opponent(arrive):
    ann = arrive("Ann", "/solver?range=xx74KQx&range=xx85J2x&lock=bet:fold")
    locks = ann.page.get_by_role("list", name="Locks")
    expect(locks).to_contain_text("Player 1 is locked after bet", timeout=FIRST_COMPILE_MS)
    ann.page.get_by_label("Player 1", exact=True).fill("xx7432x")
    ann.press("Solve")
    expect(ann.page.get_by_role("form")).to_contain_text("is the first player's")
    assert "400" in ann.errors.pop()


def test_large_amounts_stay_whole_and_in_their_columns(arrive):
    spot = "range=xx74KQx&range=xx85J2x&pot=987654321&bet=200000000&line=bet"
    ann = arrive("Ann", f"/solver?{spot}", PHONE)
    ann.page.locator("summary").first.click(timeout=FIRST_COMPILE_MS)
    figures = ann.page.locator(".facts strong, .chosen td, .play > .muted, .stakes input")
    spoilt = """(all) => all.filter((node) => {
        const text = document.createRange();
        text.selectNodeContents(node);
        return text.getClientRects().length > 1 || node.scrollWidth > node.clientWidth;
    }).map((node) => node.outerHTML)"""
    assert figures.evaluate_all(spoilt) == []
    expect(ann.page.get_by_role("row", name="Fold 0.0% 0", exact=True)).to_be_visible()
    assert ann.fits_the_screen()


def test_a_replayed_street_opens_in_the_solver_and_is_saved_as_it_is(arrive):
    ann = arrive("Ann", "/replayer")
    page = ann.page
    with page.expect_file_chooser() as chooser:
        ann.press("Choose files")
    chooser.value.set_files({"name": "a.txt", "mimeType": "", "buffer": histories.hand().encode()})
    page.get_by_role("link", name="2024-03-01").click()
    ann.press("Next action")
    page.keyboard.press("End")
    ann.press("Solve this street")
    expect(ann.dialog).to_contain_text(re.compile(r"Ann: made \w+ \d+%"))
    page.get_by_role("link", name="Open in the solver").click()
    expect(page.get_by_label("<b>Bo</b>", exact=True)).to_have_value(re.compile(r"^69TJ\.eN"))
    expect(page.get_by_role("heading", name="Ann to act")).to_be_visible(timeout=FIRST_COMPILE_MS)
    page.locator("summary", has_text="Made wheel").click()
    page.get_by_role("button", name=re.compile("^5-2-A:")).click()
    expect(page.get_by_role("group", name="Chosen hand")).to_contain_text("makes 5-4-3-2-A")

    page.get_by_label("Target %").fill("5")
    ann.press("Solve")
    with page.expect_download() as download:
        ann.press("Save")
    page.goto("/solver")
    page.locator("[type=file]").set_input_files(download.value.path())
    summary = page.get_by_role("region", name="Solution")
    expect(summary).to_contain_text(re.compile(r"Ann's value\$\d\.\d\d"))
    expect(summary).not_to_contain_text("Stopped short")
    expect(page.get_by_label("Target %")).to_have_value("5")
    expect(page.get_by_label("Big bet in USD")).to_have_value("1.00")
