"""The Replayer and Stats pages."""

from playwright.sync_api import expect

from tests.browser.person import FIRST_COMPILE_MS, PHONE, play
from tests.server.histories import one_of_each


def test_a_zip_is_read_and_a_hand_replayed_without_spoiling_it(arrive):
    ann = arrive("Ann", "/replayer", PHONE)
    page = ann.page
    with page.expect_file_chooser() as chooser:
        ann.press("Choose files")
    chooser.value.set_files({"name": "all.zip", "mimeType": "", "buffer": one_of_each()})
    expect(page.get_by_role("definition")).to_have_text(["2", "1", "1", "0", "1"])
    expect(page.get_by_role("list", name="Problems")).to_contain_text("april.txt")
    assert ann.fits_the_screen()

    page.get_by_role("link", name="2024-03-09").click()
    bo = page.get_by_role("group", name="Seat 2, <b>Bo</b>")
    story = page.get_by_role("region", name="The hand so far")
    equity = page.get_by_role("group", name="Equity by street")
    expect(bo.get_by_role("img", name="hidden card")).to_have_count(2)
    ann.press("Next action")
    page.keyboard.press("ArrowRight")
    expect(story).to_contain_text("Ann completes to $0.50")
    expect(ann.stack_of("Ann")).to_contain_text("$19.45")
    page.keyboard.press("End")
    expect(story).to_contain_text("Ann +$1.15")
    expect(ann.stack_of("Ann")).to_contain_text("$21.15")
    expect(page.get_by_text("Hidden, like the down cards.")).to_be_visible(timeout=FIRST_COMPILE_MS)
    expect(page.get_by_role("img", name="5 of diamonds")).to_have_count(0)

    page.keyboard.press("Home")
    page.keyboard.press("Shift+ArrowRight")
    page.get_by_label("Show opponents' down cards").check()
    expect(bo.get_by_role("img", name="5 of diamonds, down")).to_be_visible()
    expect(equity).to_contain_text("%", timeout=FIRST_COMPILE_MS)
    expect(equity.get_by_role("cell", name="%")).to_have_count(4)  # Nothing yet of fifth or sixth.
    assert ann.fits_the_screen()

    page.goto("/stats")
    totals = page.get_by_role("group", name="Totals")
    expect(totals).to_contain_text("+$2.30")
    page.get_by_label("Player", exact=True).select_option("Cy")
    page.get_by_label("From", exact=True).fill("2024-03-02")
    expect(totals).to_contain_text("−$0.20")  # noqa: RUF001
    page.reload()
    expect(totals).to_contain_text("−$0.20")  # noqa: RUF001
    assert ann.fits_the_screen()

    totals.get_by_role("link", name="1", exact=True).click()
    expect(page.get_by_text("Found 1 hand.")).to_be_in_viewport()
    page.get_by_role("link", name="2024-03-09").click()
    page.get_by_label("Note", exact=True).fill("Too <b>tight")
    page.get_by_role("button", name="Star this hand").click()
    page.get_by_role("link", name="All hands").click()
    expect(page.get_by_role("button", name="Star hand 2", pressed=True)).to_be_visible()
    ann.press("Clear filters")
    expect(page.get_by_role("button", name="Star hand")).to_have_count(2)
    page.get_by_label("Search", exact=True).fill("tight")
    expect(page.get_by_text("Found 1 hand.")).to_be_visible()
    page.reload()
    expect(page.get_by_role("link", name="2024-03-09")).to_contain_text("Too <b>tight")
    assert ann.fits_the_screen()


def test_a_tables_hand_is_downloaded_replayed_and_counted(arrive):
    ann = arrive("Ann")
    ben = arrive("Ben", ann.host()).sit()
    ann.press("Start game")
    play([ann, ben], "Bring in", "Fold", until=ann.log.get_by_text("wins").first)
    ann.press("Hands")
    with ann.page.expect_download() as download:
        ann.press("Download PokerStars text")
    assert "Dealt to Ann [" in download.value.path().read_text()
    ann.press("Add to my library")
    expect(ann.dialog.get_by_role("link", name="See your stats")).to_be_visible()

    ann.dialog.get_by_role("button", name="Hand 1").click()
    with ann.page.expect_popup() as popup:
        ann.dialog.get_by_role("link", name="Replay", exact=True).click()
    page = popup.value
    page.on("pageerror", lambda error: ann.errors.append(str(error)))
    page.get_by_role("button", name="End of the hand").click()
    expect(page.get_by_role("list", name="Results")).to_contain_text("Ben")
    expect(page.get_by_label("Show opponents' down cards")).to_be_hidden()

    page.get_by_role("link", name="Stats").click()
    expect(page.get_by_role("img", name="Running total in chips")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    assert "total,Ann," in download.value.path().read_text()
