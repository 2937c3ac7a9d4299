"""Each page is served whole, in the frame that they share."""

from string import Template

import pytest

from razz.server.routes.pages import framed

ADDRESSES = ["/", "/t/abc", "/tournaments/abc", "/builder", "/chart", "/odds", "/replayer"]
ADDRESSES += ["/glossary", "/learn", "/rules", "/solver", "/stats"]


def test_a_page_is_cut_at_its_main_and_its_dollars_are_left_alone():
    frame = Template("<head>$head</head><body class=$name>$main</body>")
    html = framed(frame, "odds", "<title>$1</title>\n\n<main>$head</main>\n")
    assert html == "<head><title>$1</title></head><body class=odds><main>$head</main></body>"


@pytest.mark.parametrize("address", ADDRESSES)
def test_a_page_has_the_frame_and_is_sent_again_only_if_it_changed(club, address):
    reply = club.http.get(address)
    assert reply.text.startswith("<!doctype html>")
    assert [reply.text.count(part) for part in ("<title>", "site-header", "<main")] == [1, 1, 1]
    assert reply.headers["cache-control"] == "no-cache"
    assert "script-src 'self'" in reply.headers["content-security-policy"]
    assert (
        club.http.get(address, headers={"if-none-match": reply.headers["etag"]}).status_code == 304
    )
    assert club.http.get(address, headers={"if-none-match": '"old"'}).text == reply.text
