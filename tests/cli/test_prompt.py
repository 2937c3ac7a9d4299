"""Whatever is typed at the table, the prompt gives a legal action or asks again."""

from io import StringIO
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console

from razz.cli.prompt import Leaving, Prompt
from razz.game import Action, Hand, Rules
from tests.strategies import joined

WORDS = [*"crfmkbt? ", "raise", "call", "to", "all in", "3", "10", "12", "9" * 30, "²", "\x1b[2J"]


def legal_after(calls, betting):
    """The choices at the bring-in, facing it, or with nothing to call."""
    hand = Hand(Rules(betting=betting), [200, 200], seed=1)
    for _ in range(calls):
        hand.act(hand.legal.stay)
    return hand.legal


turns = st.builds(legal_after, st.integers(0, 2), st.sampled_from(["limit", "pot-limit"]))


def answer(legal, line):
    """The action that one typed line gives, if any, and what the prompt printed."""
    screen = StringIO()
    with patch("sys.stdin", StringIO(line + "\n")):
        try:
            action = Prompt(Console(file=screen, color_system=None)).action(legal, lambda: None)
        except Leaving:
            action = None
    return action, screen.getvalue()


@given(turns, joined(WORDS, most=3))
def test_any_line_gives_a_legal_action_or_none_and_is_echoed_safely(legal, line):
    action, printed = answer(legal, line)
    assert action is None or action in legal
    assert "\x1b" not in printed


@given(turns, st.sampled_from(["r {}", "r{}", "{}", " Raise to {}\r", "\ufeffBET {}"]), st.data())
def test_a_raise_is_to_the_total_typed_or_is_not_made(legal, form, data):
    total = data.draw(st.integers(legal.raise_min - 2, legal.raise_max + 2))
    is_allowed = legal.raise_min <= total <= legal.raise_max
    assert answer(legal, form.format(total))[0] == (Action.raise_to(total) if is_allowed else None)
