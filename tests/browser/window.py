"""Someone at a window of Firefox or WebKit, who finds things by role and name."""

import time
from functools import partial

from tests.browser.person import PATIENCE_MS

ROLES = {
    "button": "button",
    "dialog": "dialog",
    "field": "input",
    "group": "[role=group]",
    "image": "[role=img]",
    "link": "a[href]",
    "log": "[role=log]",
    "main": "main",
    "region": "section",
    "row": "tbody tr",
}

# While a modal dialog is open, the rest of the page is inert.
FIND = """
const [selector, pattern] = arguments;
const dialog = [...document.querySelectorAll("dialog:modal")].at(-1);
const nameOf = (node) => node.getAttribute("aria-label") ?? (node.labels?.[0] ?? node).innerText;
const found = [...document.querySelectorAll(selector)].filter(
  (node) => (dialog?.contains(node) ?? true) && node.getClientRects().length
    && !node.closest(":disabled, [aria-disabled=true]")
    && new RegExp(pattern).test(nameOf(node).trim()),
);
"""
WATCH_FOR_CLICK = """
window.awaitsClick = true;
arguments[0].addEventListener("click", () => { window.awaitsClick = false; });
"""


def wait_for(look, describe=str, patience_ms=PATIENCE_MS):
    """Return the first true thing that `look` gives."""
    deadline = time.monotonic() + patience_ms / 1000
    while not (found := look()):
        assert time.monotonic() < deadline, describe()
        time.sleep(0.05)
    return found


class Window:
    """Names are regular expressions. Whatever acts or expects waits for its element."""

    def __init__(self, driver, width, height):
        self._driver, self._handle = driver, driver.open_window()
        self.driver.resize(width, height)

    @property
    def driver(self):
        """The browser's driver, pointed at this window."""
        self._driver.switch_to(self._handle)
        return self._driver

    def all(self, role, name=""):
        return self.driver.run(FIND + "return found;", ROLES[role], name)

    def texts(self, role, name=""):
        return self.driver.run(FIND + "return found.map((n) => n.innerText);", ROLES[role], name)

    def names(self, role, name=""):
        return self.driver.run(FIND + "return found.map(nameOf);", ROLES[role], name)

    def find(self, role, name=""):
        return self.wait_for(lambda: self.all(role, name), f"no {role} is named {name!r}")[0]

    def expect(self, text, role, name="", patience_ms=PATIENCE_MS):
        def is_shown():
            shown = " ".join(" ".join(self.texts(role, name)).split())
            return text.lower() in shown.lower()  # CSS may change the case.

        self.wait_for(is_shown, f"no {role} {name!r} shows {text!r}", patience_ms)

    def wait_for(self, look, failure, patience_ms=PATIENCE_MS):
        def describe():
            return f"{failure}, in: {self.driver.run('return document.body.innerText')}"

        return wait_for(look, describe, patience_ms)

    def press(self, *names):
        for name in names:
            self.wait_for(partial(self._hits, name), f"every click missed {name!r}")

    def _hits(self, name):
        """Click a button. Unlike Playwright, these drivers miss if a notice has just moved it."""
        button = self.find("button", f"^{name}$")
        self.driver.run(WATCH_FOR_CLICK, button)
        button.click()
        return self.driver.run("return !window.awaitsClick")

    def submit(self, name):
        """Press the top dialog's button, and wait for that dialog to go."""
        dialog = self.find("dialog")
        self.press(name)
        self.wait_for(lambda: dialog not in self.all("dialog"), "the dialog is still open")

    def fill(self, label, text):
        field = self.find("field", f"^{label}$")
        field.clear()
        field.send_keys(text)

    def choose_file(self, path):
        self.driver.run("return document.querySelector('input[type=file]')").send_keys(str(path))

    def fits_the_screen(self):
        script = (
            "const page = document.documentElement; return page.scrollWidth <= page.clientWidth"
        )
        return self.driver.run(script)
