"""The first lesson: which five cards play, and which of two hands wins."""

from razz.coach.lessons.script import Lesson, Quiz, SetHand

_SEVEN_FIVE = SetHand(
    ("7s Ad 4h 2d 8c 4c 5s", "6c 3d 7h Qd 2s Jc Ah"),
    (
        Quiz(
            "In Razz the lowest hand wins, and aces are low. You sit at the bottom, with two down "
            "cards that only you see, and one face up. Which is your best card?",
            "The ace",
            {
                "The seven": "A seven is useful, but you hold two cards that are lower.",
                "The ace": "An ace counts as one. A two is next best, and a king is worst. Now "
                "watch four more cards come. Never mind the betting yet.",
                "The four": "A four is good, but an ace counts as one.",
            },
        ),
        "bring-in complete call  bet call  bet call  check bet call",
        Quiz(
            "You have all seven cards. Your hand is the lowest five of different ranks, as a pair "
            "counts against you. Which five do you play?",
            "7-5-4-2-A",
            {
                "5-4-4-2-A": "That has a pair of fours, which loses to any five different ranks.",
                "7-5-4-2-A": "The eight and the second four are left out. A hand is named by its "
                "top two cards, so this is a seven-five.",
                "8-7-5-4-2": "You can do better: leave out the eight, and play the ace.",
            },
        ),
        "bet call",  # A raise is better, but Ada would then muck, and not show her hand.
        Quiz(
            "The showdown. Compare hands from the highest card down: the first difference "
            "decides. You have 7-5-4-2-A, and Ada has 7-6-3-2-A. Who wins?",
            "You",
            {
                "You": "The sevens tie, and your five is under her six. The rest doesn't matter.",
                "Ada": "Her three is under your four, but the second card has decided by then.",
                "A tie": "The sevens tie, so look at the next card down.",
            },
        ),
    ),
)

_WHEEL = SetHand(
    ("Ah 3h 5h 2h 4h", "8c 4d 9s 6c 7d"),
    (
        "bring-in complete call  bet call",
        Quiz(
            "A new hand: five hearts in a row. In Razz, straights and flushes are simply ignored. "
            "So how good is your hand?",
            "The best",
            {
                "The worst": "Forget the suits and the run. Could five different ranks be lower?",
                "Middling": "Only the ranks count. Could five different ones be lower?",
                "The best": "5-4-3-2-A is the wheel, and nothing beats it.",
            },
        ),
    ),
)

LESSON = Lesson(
    name="low",
    title="Reading a low",
    gist="Play your five lowest ranks, and compare from the top card down.",
    pack="low",
    hands=(_SEVEN_FIVE, _WHEEL),
)
