"""What must hold for every page: text stays text, pages are light, and a phone is wide enough."""

from playwright.sync_api import expect

from tests.browser.person import PHONE

NAME = "<u>Eve</u>"
MARKUP = "<img src=x onerror=alert(1)><u>hi</u>"
MOST_BYTES = 200_000


def test_names_titles_and_chat_stay_text(arrive):
    eve = arrive(NAME)
    eve.begin_hosting()
    eve.field("Table name").fill(MARKUP)
    ann = arrive("Ann", eve.open_table()).sit()
    eve.page.get_by_label("Chat message").fill(MARKUP)
    eve.press("Send")
    planted = ann.page.locator("u, img[src=x]")

    expect(ann.log).to_contain_text(f"{NAME} {MARKUP}")
    expect(ann.page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    ann.press("Ledger")
    assert NAME in ann.figures()
    expect(planted).to_have_count(0)

    ann.page.goto("/")
    expect(ann.page.get_by_role("link", name=MARKUP)).to_be_visible()
    expect(planted).to_have_count(0)


def test_each_page_is_light_and_fits_a_phone(arrive):
    table = arrive("Ann").host()
    for url in "/", "/odds", "/rules", table:
        visitor = arrive("Ben", "about:blank", PHONE)
        responses = []
        visitor.page.on("response", lambda response, seen=responses: seen.append(response))
        visitor.page.goto(url, wait_until="networkidle")
        assert any(response.url.endswith(".js") for response in responses)
        assert sum(len(response.body()) for response in responses) < MOST_BYTES, url
        assert visitor.fits_the_screen(), url


def test_an_invite_is_copied_and_says_how_far_it_reaches(arrive):
    ann = arrive("Ann")
    link = ann.host()
    ann.press("Invite")
    expect(ann.dialog).to_contain_text("works only on this computer")
    expect(ann.dialog).to_contain_text("razz serve --lan")
    ann.press("Copy")
    ann.submit("Close")
    chat = ann.page.get_by_label("Chat message")
    chat.press("ControlOrMeta+V")
    expect(chat).to_have_value(link)


def test_a_table_is_opened_by_keyboard_alone(arrive):
    ann = arrive("Ann")
    expect(ann.button("Host a table")).to_be_visible()
    pages = ann.page.get_by_role("navigation", name="Site").get_by_role("link").count()
    for key in ["Tab"] * (pages + 3) + ["Enter"]:
        ann.page.keyboard.press(key)
    ann.page.keyboard.type("Ann\n")
    expect(ann.seat).to_contain_text("Ann")
