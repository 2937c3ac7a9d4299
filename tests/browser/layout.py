"""Measures a page at each size of screen."""

import os
from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
MEASURE = Path(__file__).with_suffix(".js").read_text()
SCREENS = (360, 560), (390, 844), (844, 390), (1280, 800)

# The smallest and largest screens get all of axe's rules, and those between get only these.
RULES_ABOUT_SIZE = ["scrollable-region-focusable"]

AUDIT = """async (root, runOnly) => {
  const options = { ...(runOnly && { runOnly }), resultTypes: ["violations"], preload: false };
  const { violations } = await axe.run(root, options);
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `axe: ${id} at ${target}`));
}"""

IS_IN_SIGHT = """(node) => {
  if (!node.isConnected) return null;
  const { left, right, top, bottom } = node.getBoundingClientRect();
  const ends = [top + 1, bottom - 1].map((y) => document.elementFromPoint((left + right) / 2, y));
  return ends.every((found) => node.parentElement.contains(found));
}"""


def is_in_sight(locator):
    """Looks again if a ticking clock replaces a node between finding and measuring it."""
    for _ in range(5):
        if None not in (seen := locator.evaluate_all(f"(nodes) => nodes.map({IS_IN_SIGHT})")):
            break
    return set(seen) == {True}


def faults_in(root, in_sight=(), axe_rules=None):
    """What is wrong within `root`. All that `in_sight` finds must show without scrolling."""
    if root.page.evaluate("!window.axe"):
        root.page.evaluate(AXE.read_text("utf-8"))
    faults = root.evaluate(MEASURE) + root.evaluate(AUDIT, axe_rules)
    for locator in in_sight:
        if not is_in_sight(locator):
            faults.append(f"out of sight: {locator}")
    return faults


class Survey:
    """Gathers faults, so that one run reports them all."""

    def __init__(self):
        self.faults = []

    def report(self):
        assert not self.faults, "\n".join(self.faults)

    def check(self, state, root, in_sight=()):
        """Set RAZZ_SCREENSHOTS to a folder to keep a picture of each screen."""
        for width, height in SCREENS:
            root.page.set_viewport_size({"width": width, "height": height})
            name = f"{state} {width}x{height}"
            rules = RULES_ABOUT_SIZE if (width, height) in SCREENS[1:-1] else None
            faults = [f"{name}: {fault}" for fault in faults_in(root, in_sight, rules)]
            print(*faults, sep="\n", end="\n" if faults else "")  # In case a later step fails.
            self.faults += faults
            if folder := os.environ.get("RAZZ_SCREENSHOTS"):
                is_page = root.evaluate("(root) => root === document.body")
                root.page.screenshot(path=Path(folder, f"{name}.png"), full_page=is_page)
