import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from razz import RazzError
from razz.game import GAMES
from razz.odds.notation import NotationError, describe, describe_dead, read_question, read_range
from tests.strategies import joined, spelled_cards


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        *(
            (text, "A23")
            for text in ("A23", "a 2 3", "(A2)3", "A-2-3", "A\u20132\u20133", " a\t2\xa03\n")
        ),
        ("3-2-A", "32A"),
        *((text, "As2d3c") for text in ("As2d3c", "A♠ 2♦ 3♣", "AS 2D 3C", "a♠\ufe0f2♦\ufe0f3♣")),
        ("A ♠ 2 ♦\ufe0e 3\u200b", "As2d3"),
        ("A23\r\nA24", "A23, A24"),
        ("A - 2 - 3", "A23"),
        ("[8-A][K-Q]x", "[8-][QK]x"),
        ("10 t 10s", "TTTs"),
        ("(A27)3456", "A234567"),
        ("(A2)73456", "A273456"),
        ("(A27)345", "A27345"),
        ("*xX", "xxx"),
        ("[8-][t+][A-5][a27][3 - 6][10-Q]", "[8-][T+][5-][A27][3-6][T-Q]"),
        ("{[8-][8-]7}", "{[8-][8-]7}"),
        ("({xxx})3456", "{(xxx)}3456"),
        ("A23, A24,", "A23, A24"),
        ("A29@40, A28 @ 12.5%, A27@0.4%, A26@1, A25@0", "A29@40, A28@12.5, A27@0.4%, A26@1, A25@0"),
    ],
)
def test_every_spelling_reads(text, reading):
    assert describe(read_range(text)) == reading
    assert read_range(reading) == read_range(text)


def test_the_ace_stands_where_the_game_puts_it():
    def ranks(text, game):
        return {card.rank for card in read_range(f"{text}xx", game).parts[0].slots[0].cards}

    assert ranks("[4-]", "razz") == set("A234")
    assert ranks("[4-]", "deuce-to-seven") == set("234")
    with pytest.raises(NotationError, match="ace is high"):
        ranks("[A-8]", "deuce-to-seven")
    assert ranks("[Q+]", "ace-to-six") == set("QK")
    assert ranks("[Q+]", "deuce-to-seven") == set("QKA")


@pytest.mark.parametrize("dead", ["K9s", "k, 9♠", ["K", "9s"], "K-9s"])
def test_dead_cards_read_as_people_write_them(dead):
    assert describe_dead(read_question(["A23", "456"], dead, "razz")[1]) == "K 9s"


@pytest.mark.parametrize(
    ("hands", "dead", "field", "culprit", "advice"),
    [
        (["8-8-8-", "456"], "", 0, "-", "[8-][8-][8-]"),
        (["456", "T+23"], "", 1, "+", "[T+]"),
        (["8- 8- 7", "456"], "", 0, "-", "[8-][8-][8-]"),
        (["(A27 3456", "456"], "", 0, "(", "pairs"),
        (["[T-A]23", "456"], "", 0, "[T-A]", "ace is low"),
        (["A23-A25", "456"], "", 0, "A23-A25", "A2[3-5]"),
        (["3456(A27)", "456"], "", 0, "3456(A27)", "(A27)3456"),
        (["[A2][A2][A2]"] * 3, "", 0, "[A2][A2][A2]", "not enough [A2]"),
        (["A,2,3", "456"], "", 0, "A", "A23"),
        (["A", "2", "3"], "", 0, "A", "in quotes"),
        (["A23, A245", "456"], "", 0, "A245", "A23x"),
        (["A23@0.4", "456"], "", 0, "@0.4", "@40"),
        (["A23@140", "456"], "", 0, "@140", "up to 100"),
        (["A23@40 A24", "456"], "", 0, "A", "comma"),
        (["A2345678", "456"], "", 0, "A2345678", "seven"),
        (["A2z", "456"], "", 0, "z", "not a card"),
        (["A2[8", "456"], "", 0, "[", "pairs"),
        (["{A23", "456"], "", 0, "{", "never closed"),
        (["A2[8s]", "456"], "", 0, "[8s]", "[A27]"),
        (["", "456"], "", 0, "", "no cards"),
        (["AAA", "A2A"], "", 1, "A", "five aces"),
        (["AA2, AA3", "456"], "A A As", "dead", "As", "five aces"),
        (["As23", "4 As 6"], "", 1, "As", "used twice"),
        (["A23", "456"], "[8-]", "dead", "[8-]", "single cards"),
        (["[QK]23", "KKKK"], "QQQQ", 0, "[QK]23", "no hand fits"),
        (["{[A2][A2][A2]}", "456"], "", 0, "{[A2][A2][A2]}", "no hand fits"),
        (["A23@0", "456"], "", 0, "A23@0", "no hand fits"),
    ],
)
def test_a_fault_is_pointed_at(hands, dead, field, culprit, advice):
    with pytest.raises(NotationError) as caught:
        read_question(hands, dead, "razz")
    error = caught.value
    assert (error.field, error.text[error.start : error.end]) == (field, culprit)
    assert advice in error.problem


def test_the_message_underlines_the_fault_and_is_safe_to_print():
    with pytest.raises(NotationError) as caught:
        read_range("A2\x1b[2J")
    assert str(caught.value).splitlines()[1:] == ["  A2 [2J", "    ^"]


@pytest.mark.parametrize("hands", ["A23 456", ["A23"], ["xxx"] * 9, [1, 2], ["A23," * 2000, "456"]])
def test_the_wrong_number_or_kind_of_hands_is_refused(hands):
    with pytest.raises(RazzError):
        read_question(hands, "", "razz")


SLOTS = [*"A278TKx", "As", "[8-]", "[3-6]", "[K+]", "[A27]"]
STRAYS = [*"{}()[],@-+ .0\u017f\u212a", "@40"]
each_game = st.sampled_from(list(GAMES))


@st.composite
def ranges(draw):
    """Well-formed ranges, whose hands all have the same number of cards."""
    size = draw(st.integers(3, 7))
    slots = st.lists(st.sampled_from(SLOTS), min_size=size, max_size=size, unique=True)
    hands = draw(st.lists(slots.map("".join), min_size=1, max_size=3))
    return ", ".join(hand + draw(st.sampled_from(["", "@40", " @ 12.5%"])) for hand in hands)


@settings(max_examples=50)
@given(ranges(), each_game)
def test_any_range_reads_back_the_same(text, game):
    read = read_range(text, game)
    assert read_range(describe(read, game), game) == read


@settings(max_examples=400)
@given(joined(SLOTS * 2 + STRAYS, 3, 11), each_game)
def test_any_text_is_refused_clearly_or_reads_back_the_same(text, game):
    try:
        reading = describe(read_range(text, game), game)
    except NotationError as error:
        assert 0 <= error.start <= error.end <= len(error.text)  # noqa: PT017
    else:
        assert describe(read_range(reading, game), game) == reading


@given(st.integers(3, 7).flatmap(spelled_cards))
def test_any_cards_read_the_same_however_they_are_spelled(spelled):
    cards, text = spelled
    assert read_range(text) == read_range("".join(cards))
