"""A shared game, through the stand-in for `cloudflared`, which is killed in mid-hand."""

import os
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PROGRAMS, WITH_SHORT_PAUSES
from tests.browser.layout import AXE, Survey
from tests.browser.person import DESKTOP, PATIENCE_MS, PHONE, Person
from tests.browser.programs import find_program
from tests.browser.test_pages import MOST_BYTES
from tests.server.conftest import opened
from tests.server.sharing import tunnels

# An old tab waits some seconds before it says that its link has died.
WITH_SHORT_OUTAGES = """
const later = setTimeout;
window.setTimeout = (then, ms, ...rest) =>
  later(then, String(then).includes("openExplanation") ? 300 : ms, ...rest);
"""


@pytest.fixture
def tunnel(browser, tmp_path_factory, monkeypatch):
    """The stand-in, and a browser in which every tunnel's name leads to it, on loopback."""
    folder = tmp_path_factory.mktemp("bin")
    pem = str(folder / "stand-in.pem")
    making = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=stand-in"
    command = [find_program("OpenSSL", "openssl"), *making.split(), "-keyout", pem, "-out", pem]
    subprocess.run(command, check=True, capture_output=True)
    program, environment = find_program("Chromium or Chrome", *PROGRAMS), dict(os.environ)
    stand_in = tunnels.install(folder, monkeypatch)
    stand_in.plan(certificate=pem)
    flags = [
        f"--host-resolver-rules=MAP *.trycloudflare.com 127.0.0.1:{stand_in.port}",
        *("--ignore-certificate-errors", "--no-proxy-server", "--disable-background-networking"),
        "--disable-gpu",
    ]
    own = browser.browser_type.launch(executable_path=program, args=flags, env=environment)
    stand_in.browser, stand_in.certificate = own, pem
    yield stand_in
    own.close()


def arrive(tunnel, name, url, screen, **options):
    context = tunnel.browser.new_context(viewport=screen, reduced_motion="reduce", **options)
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(WITH_SHORT_PAUSES + WITH_SHORT_OUTAGES)
    person = Person(name, context.new_page())
    person.page.goto(url)
    return person


def test_guests_come_back_to_their_cards_at_a_new_address(tunnel, tmp_path):
    survey = Survey()

    def check(state, root):
        if AXE.exists():
            survey.check(f"sharing, {state}", root)

    with opened(tmp_path, pace=0.05, share=True) as club:
        ann = arrive(tunnel, "Ann", club.server.owner_url, DESKTOP)
        front_door = ann.page.get_by_label("Shared link").input_value()
        assert front_door.startswith(f"{tunnel.url}/#invite=")
        check("front page", ann.page.locator("body"))
        ben = arrive(tunnel, "Ben", front_door, PHONE)
        expect(ben.dialog).to_contain_text("No table is open yet")
        invite = ann.host()
        ben.page.wait_for_url(invite)
        ben.sit()
        cy = arrive(tunnel, "Cy", invite, PHONE, service_workers="block").sit()
        ann.press("Start game")
        cards = [ben.cards(), cy.cards()]
        ben.page.wait_for_function(
            "navigator.serviceWorker.getRegistrations().then(([kept]) => kept?.active)"
        )

        tunnel.plan(fails=True)
        tunnel.kill()
        expect(ann.dialog).to_contain_text("no such host")
        expect(cy.dialog).to_contain_text("The link is not answering")
        tunnel.plan(certificate=tunnel.certificate)
        expect(ann.dialog).to_contain_text("The link has changed")
        new_invite = ann.field("Shared link").input_value()
        assert new_invite == f"{tunnel.url}/t/{invite.rpartition('/')[2]}" != invite
        check("new link", ann.dialog)
        ann.submit("Close")

        stranger, responses = arrive(tunnel, "Di", "about:blank", PHONE), []
        stranger.page.on("response", lambda response, seen=responses: seen.append(response))
        stranger.page.goto(new_invite, wait_until="networkidle")
        loaded = [each for each in responses if not each.url.endswith("way-back.js")]
        assert sum(len(each.body()) for each in loaded) < MOST_BYTES
        stranger.press("Take me back to my seat")
        expect(stranger.dialog).to_contain_text("This browser has no seat")
        check("no seat", stranger.dialog)

        ben.page.goto(new_invite)  # His old tab is gone, so its service worker answers.
        ben.press("Take me back to my seat")
        assert ben.cards() == cards[0]
        expect(ann.actions).to_contain_text("paused")

        check("old tab", cy.dialog)
        cy.field("Open the new link, or paste it here").fill(f"Try this one: {new_invite}!")
        with cy.page.expect_popup() as opening:
            cy.press("Go to my seat")
        assert Person("Cy", opening.value).cards() == cards[1]
        expect(ann.log).to_contain_text("Everyone is back, so the game resumes")
        assert ann.errors == []
    survey.report()
