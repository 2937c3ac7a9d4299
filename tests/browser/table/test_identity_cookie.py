"""A person outlasts their browser's localStorage."""

from playwright.sync_api import expect

from razz.server import running

SECRET = "localStorage.getItem('razz.secret')"


def visit(person, url):
    """Open a page, and wait until it has renewed the cookie."""
    with person.page.expect_response(
        lambda reply: "/api/identity/" in reply.url and "authorization" in reply.request.headers
    ):
        person.page.goto(url)


def test_a_seat_outlasts_local_storage_and_a_failure_to_ask_for_it(arrive):
    ann = arrive("Ann")
    ann.host()
    ann.page.evaluate("localStorage.clear()")
    ann.page.route("**/api/identity/*", lambda route: route.abort(), times=1)
    ann.page.reload()
    expect(ann.seat).to_contain_text("Ann")
    assert "ERR_FAILED" in ann.errors.pop()
    assert ann.page.evaluate("document.cookie") == ""


def test_a_browser_keeps_the_secret_that_it_has_at_each_port(arrive, tmp_path_factory):
    ann, earlier = arrive("Ann"), "5" * 64
    expect(ann.button("Host a table")).to_be_visible()
    home, context = ann.page.url, ann.page.context
    ann.page.evaluate(f"localStorage.setItem('razz.secret', '{earlier}')")
    visit(ann, home)
    (cookie,) = context.cookies()

    with running(tmp_path_factory.mktemp("other")) as other:
        sent = []
        ann.page.on("response", lambda reply: sent.append(reply.request))
        visit(ann, other.url)
        expect(ann.button("Host a table")).to_be_visible()
        assert ann.page.evaluate(SECRET) != earlier
        assert len(context.cookies()) == 2
        assert not [r.url for r in sent if cookie["name"] in (r.header_value("cookie") or "")]
        visit(ann, home)

    ann.page.evaluate("localStorage.clear()")
    visit(ann, home)
    assert ann.page.evaluate(SECRET) == earlier
