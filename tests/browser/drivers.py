"""Firefox and WebKit as Debian ships them, behind one interface. Playwright needs its own builds.

A driver has `go`, `reload`, `run`, `open_window`, `switch_to`, `resize` and `new_errors`.
The elements that `run` returns have `click`, `clear`, `send_keys` and `get_property`.
Each driver's package is imported when it starts, since they are installed only on Linux.
"""

import re
import subprocess
from contextlib import contextmanager

from tests.browser.programs import find_program

FIREFOX_PREFERENCES = {
    # Marionette turns most background requests off. With no DNS or proxy, the rest reach nobody.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "devtools.console.stdout.chrome": False,
    "devtools.console.stdout.content": True,
    "gfx.webrender.software": True,
}
# Firefox's own errors start with a resource: address, or with the name of a module.
FIREFOX_PAGE_ERROR = re.compile(r"^(?:JavaScript error: http|console\.error: (?!\w+:)).*", re.M)

# WebKit keeps no console under automation. This misses what a page throws before it is first run.
TAKE_ERRORS = """
if (!window.errorsSeen) {
  window.errorsSeen = [];
  console.error = (...parts) => errorsSeen.push(parts.join(" "));
  addEventListener("error", (event) => console.error(event.message, event.filename));
  addEventListener("unhandledrejection", (event) => console.error(event.reason));
  addEventListener("securitypolicyviolation", (event) => console.error(event.violatedDirective));
}
return errorsSeen.splice(0);
"""


class Firefox:
    def __init__(self, marionette, log):
        self._marionette, self._log, self._errors_told = marionette, log, 0
        self.go, self.reload = marionette.navigate, marionette.refresh
        self.switch_to = marionette.switch_to_window

    def run(self, script, *arguments):
        return self._marionette.execute_script(script, arguments, sandbox=None)

    def open_window(self):
        return self._marionette.open("window")["handle"]

    def resize(self, width, height):
        self._marionette.set_window_rect(width=width, height=height)

    def new_errors(self):
        errors = FIREFOX_PAGE_ERROR.findall(self._log.read_text(errors="replace"))
        new, self._errors_told = errors[self._errors_told :], len(errors)
        return new


class WebKit:
    def __init__(self, selenium):
        self._selenium, self._errors = selenium, []
        self.go, self.reload = selenium.get, selenium.refresh
        self.switch_to, self.resize = selenium.switch_to.window, selenium.set_window_size

    def run(self, script, *arguments):
        self._take_errors()
        return self._selenium.execute_script(script, *arguments)

    def open_window(self):
        self._selenium.switch_to.new_window("window")
        return self._selenium.current_window_handle

    def new_errors(self):
        for window in self._selenium.window_handles:
            self.switch_to(window)
            self._take_errors()
        new, self._errors = self._errors, []
        return new

    def _take_errors(self):
        self._errors += self._selenium.execute_script(TAKE_ERRORS)


@contextmanager
def firefox(folder, patch):
    program = find_program("Firefox", "firefox-esr")
    from marionette_driver.marionette import Marionette

    patch.setenv("MOZ_REMOTE_SETTINGS_DEVTOOLS", "1")  # Lets Marionette turn remote settings off.
    log = folder / "console.txt"
    marionette = Marionette(
        app="fxdesktop",
        bin=program,
        port=0,
        headless=True,
        prefs=FIREFOX_PREFERENCES,
        gecko_log=str(log),
        workspace=str(folder),
    )
    try:
        marionette.start_session({"strictFileInteractability": False})
        yield Firefox(marionette, log)
    finally:
        marionette.cleanup()


@contextmanager
def webkit(folder, patch):
    """WebKitGTK's MiniBrowser, which makes no requests of its own."""
    program = find_program("WebKitGTK's driver", "WebKitWebDriver")
    xvfb = find_program("a virtual screen", "Xvfb")
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    patch.setenv("SE_OFFLINE", "true")  # Selenium may neither fetch a driver
    patch.setenv("SE_AVOID_STATS", "true")  # nor report its use.
    patch.setenv("GDK_BACKEND", "x11")
    patch.setenv("WEBKIT_DISABLE_COMPOSITING_MODE", "1")
    with _virtual_screen(xvfb) as screen:
        patch.setenv("DISPLAY", screen)
        service = WebKitGTKService(program, log_output=str(folder / "driver.txt"))
        with WebKitGTK(WebKitGTKOptions(), service) as selenium:
            yield WebKit(selenium)


@contextmanager
def _virtual_screen(xvfb):
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1920x1080x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield f":{int(process.stdout.readline())}"
        finally:
            process.terminate()
