"""The lessons and the Rules page teach what the engine rules, and what the coach advises."""

import re
from itertools import pairwise

import pytest

from razz import Action, Rules, coach, evaluate
from razz.coach.drills.packs import PackName
from razz.coach.lessons import LESSONS
from razz.coach.lessons.script import NAMES, YOU, Choice, Quiz, actions_by_verb
from razz.coach.price import price_of
from razz.server.protocol.lessons import describe
from razz.server.routes.pages import WEB

RULES_PAGE = (WEB / "pages/rules.html").read_text("utf-8")


def walk(name):
    """Each question, and each action that is played for the learner, with their view then."""
    for set_hand in LESSONS[name].hands:
        hand = set_hand.deal()
        for part in set_hand.script:
            for step in part.split() if isinstance(part, str) else [part]:
                if hand.actor == YOU or isinstance(step, Quiz):
                    yield step, hand.view(YOU)
                if not isinstance(step, Quiz):
                    hand.act(actions_by_verb(hand)[getattr(step, "right", step)])


def quizzes(name):
    return [(step.right, view) for step, view in walk(name) if isinstance(step, Quiz)]


def live(view, ranks):
    return 4 * len(ranks) - sum(card.rank in ranks for card in view.exposed + view.down)


@pytest.mark.parametrize("name", LESSONS)
def test_the_coach_prefers_each_right_answer_and_marks_nothing_that_is_played_for_you(name):
    for step, view in walk(name):
        if isinstance(step, Quiz):
            continue
        options = {option.verb: option for option in coach.hint(view).options}
        if isinstance(step, Choice):
            assert options[step.right].frequency > 0.5, step.text
            assert set(step.replies) == set(options), step.text
        elif (name, view.street) != ("low", 7):  # That one just calls, to see both hands.
            assert options[step].verdict not in ("mistake", "blunder"), (step, view.cards)


def test_the_quizzes_answers_are_the_engines():
    (_, start), (five, full), (winner, end), (_, hearts) = quizzes("low")
    assert start.low.ranks[-1] == "A"
    assert five == str(full.low)
    assert (winner, end.shown_low(YOU) < end.shown_low(1)) == ("You", True)
    assert hearts.low.name == "a wheel"
    ((opener, view),) = quizzes("betting")
    assert opener == NAMES[view.actor]
    (threes, view), _ = quizzes("boards")
    assert int(threes) == live(view, "3")
    (odds, view), (outs, _) = quizzes("price")
    assert odds == f"1 in {round(1 / price_of(view).needed)}"
    assert int(outs) == live(view, "357")
    assert 52 - len(view.exposed + view.down) == 40
    assert {view.pot for step, view in walk("price") if not isinstance(step, str)} == {107}


@pytest.mark.parametrize("name", LESSONS)
def test_each_step_has_one_right_answer_and_shows_no_hidden_card(name):
    lesson = describe(LESSONS[name])
    assert lesson["pack"] in PackName.__args__
    for step in lesson["steps"]:
        assert sum(answer["is_right"] for answer in step["answers"]) == 1
        down = [e for e in step["events"] if e["type"] == "dealt" and not e["up"]]
        assert all((event["card"] == "??") == (event["seat"] != YOU) for event in down)


def test_a_quiz_holds_back_the_events_that_answer_it():
    _, five, winner, _ = describe(LESSONS["low"])["steps"]
    assert five["events"][-1]["type"] == "dealt"
    assert five["outcome"][0]["low"]["ranks"] == "7-5-4-2-A"
    assert [event["type"] for event in winner["outcome"]] == ["awarded", "hand_ended"]


def test_the_lessons_are_short():
    steps = [step for lesson in LESSONS.values() for step in describe(lesson)["steps"]]
    read = [s["text"] + " " + a["reply"] for s in steps for a in s["answers"] if a["is_right"]]
    assert len(re.findall(r"\S+", " ".join(read))) < 1000  # Five minutes' reading.


def examples(heading):
    """The cards and the title of each example under this heading of the Rules page."""
    section = RULES_PAGE.partition(f'<h2 id="{heading}">')[2].partition("<h2")[0]
    return re.findall(r'data-cards="(.+?)"></span>\s*<p><strong>(.+?)</strong>', section)


def test_the_rules_page_ranks_its_hands_as_the_engine_does():
    lows = [evaluate(cards) for cards, _ in examples("hands")]
    assert len(lows) == 5
    assert all(better < worse for better, worse in pairwise(lows))


def test_the_rules_page_and_the_chart_play_the_third_lessons_hands_as_it_does():
    choices = [(step, view) for step, view in walk("starting") if isinstance(step, Choice)]
    taught = [(" ".join(view.cards), step.right.capitalize()) for step, view in choices]
    assert examples("tips") == taught
    for step, view in choices:
        shares = completing([board[0] for board in view.boards], YOU)
        down = sorted(card.rank for card in view.down)
        (share,) = (share for ranks, share in shares.items() if sorted(ranks) == down)
        assert (share > 0.5) == (step.right == "complete"), step.text


def completing(doors, seat):
    """How often the chart completes with each pair of down ranks, first in. It never limps."""
    chart = coach.chart(Rules(), doors, seat)
    shares = {c.ranks: dict(zip(chart.actions, c.frequencies, strict=True)) for c in chart.cells}
    assert not any(share.get(Action.call()) for share in shares.values())
    return {ranks: share[Action.raise_to(10)] for ranks, share in shares.items()}


def mean(shares, pattern):
    chosen = [share for ranks, share in shares.items() if re.fullmatch(pattern, ranks)]
    return sum(chosen) / len(chosen)


def test_the_chart_agrees_with_the_advice_on_starting_hands():
    """The Rules page and the third lesson give this advice in words."""
    early, late = completing("K 7 2 J 4 9", 1), completing("K 9 J 8 4 Q", 4)
    assert mean(early, r"([A2-6])(?!\1)[A2-6]") > 0.9  # Three different cards, seven or lower.
    assert mean(early, r"([A2-6])\1|[A2-6]7") < 0.25  # A pair.
    assert mean(early, r".[JQK]") < 0.1
    assert mean(late, r"[A2356789][89TJ]") > 0.9  # A steal.
