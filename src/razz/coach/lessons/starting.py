"""The third lesson: which three cards to play, when nobody has come in yet."""

from razz.coach.lessons.script import Choice, Lesson, SetHand

_THREE_LOW = SetHand(
    ("2c 6d 4s", "Jc 3h 8d", "Qs 5c Th", "Kd 9h 7c", "Td 8s Kh", "9c 9d Js"),
    (
        "bring-in fold",
        Choice(
            "A good start is three different cards, seven or lower. You hold 6-4-2, and "
            "would be first in. Keep it simple: complete or fold.",
            "complete",
            {
                "fold": "Three different cards, all under seven: this is a hand to play.",
                "call": "That is a limp. It can work, but it is simpler to complete or fold.",
                "complete": "You win the antes now, or build a pot with the best hand.",
            },
        ),
        "fold fold fold fold",
    ),
)

_HIDDEN_KING = SetHand(
    ("Kc 5d 7s", "6c 8h 2d", "Qs 5c 4h", "Jd 9h Ac", "Td 8s 3h", "9c 9d Qh"),
    (
        "bring-in",
        Choice(
            "Two low cards and a king. Four players are still to act, and each shows a lower door "
            "card than yours.",
            "fold",
            {
                "fold": "You would need three good cards from the next four. Folding costs only "
                "your ante.",
                "call": "It looks cheap, but one of them will probably complete.",
                "complete": "One of those four is likely to have three low cards. You have two.",
            },
        ),
    ),
)

_PAIR = SetHand(
    ("8c 6d 8s", "7c 4h 3d", "Qs Tc 5h", "Jd 9h 2c", "Td 7s Ah", "9c 4d Ks"),
    (
        "bring-in",
        Choice(
            "This time nothing is above an eight. Look closely before you act.",
            "fold",
            {
                "fold": "The second eight is as useless as a king, so you have only two cards.",
                "call": "Your eights are a pair, so only one of them can play.",
                "complete": "Your eights are a pair, so only one of them can play.",
            },
        ),
    ),
)

_STEAL = SetHand(
    ("Jc 8d 4s", "7c 9h Qd", "Ts 5c Kh", "Jd 9d 6c", "Qc Qh 7h", "Kc 3d 9s"),
    (
        "bring-in fold fold fold",
        Choice(
            "J-8-4 is poor. But the others see only your four, and only a queen and a king are "
            "left to act.",
            "complete",
            {
                "fold": "Look at their door cards. Even J-8-4 is ahead, and it looks far better.",
                "call": "That gives them no reason to fold. Complete or fold.",
                "complete": "That is a steal. The fewer low cards are left to act, the more hands "
                "you can play.",
            },
        ),
        "fold fold",
    ),
)

LESSON = Lesson(
    name="starting",
    title="Starting hands",
    gist="First in, complete with three different low cards, or to steal. Fold the rest.",
    pack="starting",
    hands=(_THREE_LOW, _HIDDEN_KING, _PAIR, _STEAL),
)
