"""The main flows in Firefox and WebKit. Every test also fails on any error in a page's console."""

import pytest

from razz.odds import equity
from razz.server import running
from tests.browser import drivers
from tests.browser.person import FIRST_COMPILE_MS, PATIENCE_MS
from tests.browser.window import Window, wait_for
from tests.server.histories import hand

pytestmark = [
    pytest.mark.other_browsers,
    pytest.mark.filterwarnings("ignore::DeprecationWarning:mozrunner.devices.emulator"),
    pytest.mark.filterwarnings("ignore::DeprecationWarning:selenium.webdriver.remote.webdriver"),
]

OWN_SEAT = r"^Seat \d, .*, you"
PASSIVE_ACTION = "^(Bring in|Check|Call)"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running(tmp_path_factory.mktemp("server"), pace=0.05) as server:
        yield server


@pytest.fixture(scope="module", params=[drivers.firefox, drivers.webkit])
def windows(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("browser")
    with pytest.MonkeyPatch.context() as patch, request.param(folder, patch) as driver:
        yield Window(driver, 1280, 880), Window(driver, 500, 880)


@pytest.fixture
def ann(windows):
    return windows[0]


@pytest.fixture
def ben(windows):
    return windows[1]


@pytest.fixture(autouse=True)
def _no_errors(ann):
    yield
    assert ann.driver.new_errors() == []


def play_to_the_end(*people):
    def take_turns():
        for person in people:
            for button in person.all("button", PASSIVE_ACTION)[:1]:
                button.click()
        return people[0].all("button", "^Settle up$")

    people[0].wait_for(take_turns, "the hand never ended", 3 * PATIENCE_MS)


def test_two_people_chat_play_a_hand_and_settle_up(server, ann, ben):
    ann.driver.go(server.url)
    ann.press("Host a table")
    ann.fill("Your name", "Ann")
    ann.press("Open the table")
    ann.find("group", OWN_SEAT)
    ann.press("Invite")
    link = ann.find("field", "^Invite link$").get_property("value")
    ann.submit("Close")

    ben.driver.go(link.replace("127.0.0.1", "localhost"))  # At another host, another person.
    ben.press("Take a seat")
    ben.fill("Your name", "Ben")
    ben.fill("Chips", "300")
    ben.submit("Sit down")
    ann.expect("300", "group", ", Ben")
    ann.fill("Chat message", "good luck")
    ann.press("Send", "Start game")
    ann.expect("Hand 1", "log")

    ben.wait_for(lambda: len(ben.all("image", ", down")) == 2, "no cards are dealt")
    cards = ben.names("image", ", down")
    ben.driver.run("localStorage.clear()")  # As Safari does after a week.
    ben.driver.reload()
    ben.expect("Ben", "group", OWN_SEAT)
    ben.wait_for(lambda: ben.names("image", ", down") == cards, "the cards are not back")
    assert ben.fits_the_screen()

    ann.press("Host", "End game")
    ann.expect("End the game?", "dialog")
    ann.submit("End game")
    ann.submit("Close")
    play_to_the_end(ann, ben)
    ann.expect("Seventh street", "log")
    ben.press("Log and chat")
    ben.expect("Ann good luck", "log")

    ann.press("Settle up")
    ann.expect("300", "row", "^Ben")
    rows = {name: cells for name, *cells in map(str.split, ann.texts("row"))}
    assert (rows["Ann"][0], rows["Ben"][0]) == ("500", "300")
    assert int(rows["Ann"][1]) + int(rows["Ben"][1]) == 800


def test_a_history_is_imported_and_replayed(server, ann, tmp_path):
    file = tmp_path / "march.txt"
    file.write_text(hand(day=9))
    ann.driver.go(f"{server.url}/replayer")
    ann.find("button", "^Choose files$")
    ann.choose_file(file)
    ann.find("link", "2024-03-09").click()
    ann.press("Next action", "Next action")
    ann.expect("Ann completes to $0.50", "region", "The hand so far")
    ann.press("End of the hand")
    ann.expect("$21.15", "group", ", Ann")


def test_odds_are_calculated(server, ben):
    ben.driver.go(f"{server.url}/odds")
    ben.press("A, 4 left", "2, 4 left", "3, 4 left")
    ben.fill("Hand 2", "456")
    ben.press("Calculate")
    share = equity(["A23", "456"]).equity[0]
    ben.expect(f"{share:.2%}", "region", "^Equity$", FIRST_COMPILE_MS)
    assert ben.fits_the_screen()


@pytest.mark.parametrize(
    "script",
    ["console.error('on purpose')", "import('/static/js/ui/dom.js').then((dom) => dom.fill(null))"],
)
def test_an_error_in_a_page_is_noticed(server, ann, script):
    ann.driver.go(f"{server.url}/rules")
    ann.driver.run(script)
    assert len(wait_for(ann.driver.new_errors)) == 1
