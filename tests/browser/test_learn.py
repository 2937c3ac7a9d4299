"""The lessons as a newcomer takes them, and the glossary's terms."""

from playwright.sync_api import expect

from razz.coach.lessons import LESSONS
from razz.server.protocol.lessons import describe
from tests.browser.person import PHONE


def answer(person, step, is_right=True):
    label = next(each["label"] for each in step["answers"] if each["is_right"] == is_right)
    person.page.locator(".answers").get_by_role("button", name=label, exact=True).click()


def test_a_lesson_survives_a_wrong_answer_and_a_reload_and_the_last_leads_to_a_table(arrive):
    ann = arrive("Ann", "/learn", PHONE)
    page, question = ann.page, ann.page.get_by_role("region", name="Question")
    first, second, *rest = describe(LESSONS["low"])["steps"]
    page.get_by_role("link", name="Start", exact=True).click()
    answer(ann, first, is_right=False)
    expect(question).to_contain_text("Try again.")
    answer(ann, first)
    page.reload()
    expect(question).to_contain_text(second["text"])
    for step in second, *rest[:-1]:
        answer(ann, step)
        ann.press("Next")
    answer(ann, rest[-1])
    page.get_by_role("link", name="Next lesson").click()
    page.get_by_role("link", name="All lessons").click()
    expect(page.get_by_role("link", name="finished")).to_have_count(1)

    page.get_by_role("link", name="The price").click()
    *steps, last = describe(LESSONS["price"])["steps"]
    for step in steps:
        answer(ann, step)
        ann.press("Next")
    answer(ann, last)
    with page.expect_request("**/api/tables") as opening:
        ann.press("Play at an easy table")
    assert set(opening.value.post_data_json["bots"]) == {"easy"}
    expect(ann.seat).to_be_visible()


def test_a_term_is_explained_by_touch_and_by_keyboard(arrive):
    ann = arrive("Ann", "/rules", PHONE)
    meaning = ann.page.get_by_role("status")
    ann.press("door card")
    expect(meaning).to_contain_text("first face-up card")
    assert ann.fits_the_screen()
    ann.page.keyboard.press("Escape")
    expect(meaning).to_have_count(0)
    ann.button("limp").press("Enter")
    expect(meaning).to_contain_text("To call the bring-in")


def test_any_paragraph_that_a_page_adds_is_explained_but_its_everyday_words_are_not(arrive):
    page = arrive("Ann", "/glossary").page
    page.locator("main").evaluate(
        "(main) => main.insertAdjacentHTML('beforeend', '<p>Fold bricks, as a brick is bad.</p>')"
    )
    expect(page.locator("main").get_by_role("button")).to_have_text(["bricks"])
