"""Someone at a browser, who finds things as a screen reader does: by role and name."""

import re
import time

from playwright.sync_api import expect

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 640}
PATIENCE_MS = 30_000
FIRST_COMPILE_MS = 300_000


class Person:
    def __init__(self, name, page):
        self.name, self.page, self.errors = name, page, []
        self.dialog = page.get_by_role("dialog").last
        self.actions = page.get_by_role("region", name="Your actions")
        self.log = page.get_by_role("log")
        self.seat = page.get_by_role("group", name=re.compile(r"^Seat \d, .*, you"))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._hear)

    def _hear(self, message):
        # Chromium reports a breach of the content security policy here too.
        if message.type == "error":
            self.errors.append(message.text)

    def button(self, name):
        """The button of that name: in the top dialog, if one is open."""
        scope = self.dialog if self.dialog.count() else self.page
        return scope.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()
            if name in ("Host", "Invite"):  # Their code is loaded first.
                self.dialog.wait_for()

    def submit(self, name):
        """Press a dialog's button, and wait for that dialog to go."""
        dialogs = self.page.get_by_role("dialog")
        self.button(name).wait_for()
        before = dialogs.count()
        self.press(name)
        expect(dialogs).to_have_count(before - 1)

    def field(self, label):
        return self.dialog.get_by_label(label, exact=True)

    def unfold(self, title):
        self.dialog.locator("summary", has_text=title).click()

    def begin_hosting(self):
        self.press("Host a table")
        self.field("Your name").fill(self.name)

    def open_table(self):
        """Send the hosting form, and return the invite link."""
        self.press("Open the table")
        expect(self.seat).to_be_visible()
        self.press("Invite")
        link = self.field("Invite link").input_value()
        self.submit("Close")
        return link

    def host(self):
        self.begin_hosting()
        return self.open_table()

    def sit(self, chips=None):
        self.press("Take a seat")
        self.field("Your name").fill(self.name)
        if chips:
            self.field("Chips").fill(str(chips))
        self.submit("Sit down")
        return self

    def act(self, *choices):
        """If it is this person's turn, press the first of these buttons that is offered."""
        offered = self.actions.get_by_role("button", disabled=False).all_inner_texts()
        labels = [label for choice in choices for label in offered if label.startswith(choice)]
        if labels:
            self.actions.get_by_role("button", name=labels[0]).click()

    def stack_of(self, name):
        return self.page.get_by_role("group", name=f", {name}").locator(".seat-stack")

    def cards(self):
        """The three cards of third street."""
        cards = self.seat.get_by_role("img")
        expect(cards).to_have_count(3)
        return [card.get_attribute("aria-label") for card in cards.all()]

    def figures(self):
        """The cells of the first table in the open dialog, by the name of their row."""
        rows = self.dialog.get_by_role("table").first.locator("tbody tr")
        rows.first.wait_for()
        cells = [row.locator("th, td").all_inner_texts() for row in rows.all()]
        return {name: rest for name, *rest in cells}

    def fits_the_screen(self):
        return self.page.evaluate(
            """[document.documentElement, ...document.querySelectorAll("dialog, .figures")]
            .every((node) => node.scrollWidth <= node.clientWidth)"""
        )


def play(people, *choices, until):
    """Have everyone take their turns until something shows."""
    deadline = time.monotonic() + 3 * PATIENCE_MS / 1000
    while not until.is_visible():
        assert time.monotonic() < deadline, [person.actions.inner_text() for person in people]
        for person in people:
            person.act(*choices)
        until.page.wait_for_timeout(50)
