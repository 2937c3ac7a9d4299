"""Asking the player at the keyboard what to do."""

import re
import sys
from collections.abc import Callable, Sequence

from rich.console import Console
from rich.text import Text

from razz.cli.render.screen import WIDTH
from razz.game import Action, Legal

HELP = """\
Type a letter and press Enter.
  c   check, call or bring in
  r   complete, bet or raise (in pot-limit the least, or give a total: r 40)
  m   raise the most that you can
  f   fold
  t   a tip: what the coach would do here, and why
      t grid shows what it puts the others on, t tight and t loose read them
      another way, t Anvil A2,A3 gives one a range, and t limp allows limping
  q   leave the table
The lowest five of your seven cards win. The high door card must open the
betting, and after that the lowest board acts first."""

_ALWAYS = {"t": "tip", "?": "help", "q": "quit"}
_COMMAND = re.compile(r"([a-z?][a-z -]*?)?\s*(?:\b(?:to|for)\b)?\s*([0-9]{1,18})?")
_LETTERS = {
    word: letter
    for letter, words in {
        "c": ("c", "call"),
        "k": ("k", "check"),
        "i": ("bring in", "bring-in"),
        "b": ("b",),
        "r": ("r", "raise", "bet", "complete"),
        "m": ("m", "p", "max", "pot", "all in", "all-in"),
        "f": ("f", "fold"),
        "t": ("t", "tip", "hint", "coach"),
        "q": ("q", "quit", "exit", "leave"),
        "?": ("?", "h", "help"),
    }.items()
    for word in words
}


class Leaving(Exception):
    """The player quit, or the input ended."""


class Prompt:
    """Asks questions at the keyboard, and raises `Leaving` if the player quits."""

    def __init__(self, console: Console, help: str = HELP) -> None:
        self.console, self.help = console, help

    def action(self, legal: Legal, give_hint: Callable[[str], None]) -> Action:
        """Ask until the answer is a legal action. `give_hint` is given what follows a `t`."""
        while True:
            typed = self._ask(_menu(legal))
            letter, amount = _parse(typed)
            action = _choose(letter, amount, legal)
            word, _, rest = typed.partition(" ")
            if letter == "?":
                self.console.print(self.help)
            elif _LETTERS.get(word) == "t":
                give_hint(" ".join(rest.split()))
            elif action is None:
                self.console.print(_correction(typed, letter, legal), style="yellow")
            elif action != Action.fold() or legal.call != 0 or self._really_fold():
                return action

    def choice(self, labels: Sequence[str], give_tip: Callable[[], None]) -> int:
        """Ask until the answer is one of `labels`, or the letter before it, and give its place."""
        offered = dict(zip("abcd", labels, strict=False))
        places = {label.lower(): place for place, label in enumerate(labels)}
        places |= {letter: place for place, letter in enumerate(offered)}
        while (typed := self._ask(_keys(offered | _ALWAYS))) not in places:
            if (letter := _parse(typed)[0]) == "?":
                self.console.print(self.help)
            elif letter == "t":
                give_tip()
            else:
                self.console.print(f"Type one of {', '.join(offered)}.", style="yellow")
        return places[typed]

    def carry_on(self, how: str) -> None:
        question = Text(how, style="dim")
        while (typed := self._ask(question)) not in ("", "c", "y"):
            if _parse(typed)[0] == "?":
                self.console.print(self.help)

    def _really_fold(self) -> bool:
        return self._ask(Text("Checking is free. Fold anyway? [y/N]")) in ("y", "yes")

    def _ask(self, question: Text) -> str:
        self.console.print(question)
        self.console.print("> ", end="", style="bold")
        try:
            typed = input().strip("\ufeff").strip().lower()
        except (EOFError, KeyboardInterrupt, RuntimeError):  # The last is for no input at all.
            self.console.print()
            raise Leaving from None
        if not sys.stdin.isatty():  # Nothing echoes piped input, and the transcript needs it.
            self.console.print(_printable(typed))
        if _parse(typed)[0] == "q":
            raise Leaving
        return typed


def _parse(typed: str) -> tuple[str | None, int | None]:
    """Read `raise to 40` as ("r", 40). A bare number is a raise too."""
    match = _COMMAND.fullmatch(typed) if 0 < len(typed) < 40 else None
    if match is None:
        return None, None
    word, number = match.groups()
    return _LETTERS.get(word or "r"), None if number is None else int(number)


def _choose(letter: str | None, amount: int | None, legal: Legal) -> Action | None:
    action = None
    if letter == "k":  # A word must never cost more than it says.
        letter = "c" if legal.call == 0 else None
    elif letter in ("b", "i"):
        letter = "c" if legal.bring_in else "r" if letter == "b" else None
    if letter == "f" and amount is None:
        action = Action.fold()
    elif letter == "c" and amount in (None, legal.call, legal.bring_in):
        action = legal.stay
    elif letter == "r" and (total := legal.raise_min if amount is None else amount):
        action = Action.raise_to(total)
    elif letter == "m" and amount is None and legal.raise_max:
        action = Action.raise_to(legal.raise_max)
    return action if action and action in legal else None


def _menu(legal: Legal) -> Text:
    """List the player's choices, on a second line if they don't fit on one."""
    choices = {key: legal.describe(do) for key in "crf" if (do := _choose(key, None, legal))}
    if legal.raise_min == legal.bring_in:
        choices.pop("r", None)
    if legal.raise_min != legal.raise_max:
        choices["m"] = f"the most, {legal.raise_max}"
        choices["r N"] = f"{legal.raise_min} to {legal.raise_max}"
    return _keys(choices | _ALWAYS)


def _keys(choices: dict[str, str]) -> Text:
    lines = [Text()]
    for key, meaning in choices.items():
        choice = Text.assemble((f"[{key}]", "bold cyan"), " ", meaning)
        if len(lines[-1]) + len(choice) > WIDTH - 2:
            lines.append(Text())
        lines[-1] += Text("  " if lines[-1] else "") + choice
    return Text("\n").join(lines)


def _correction(typed: str, letter: str | None, legal: Legal) -> str:
    if letter:
        return f"Not now: you may {legal}."
    start = f'"{_printable(typed)}" is not a move' if typed else "It is your turn"
    return f"{start}. Type one of the letters, or ? for help."


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text[:20]))
