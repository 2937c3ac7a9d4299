"""The fourth lesson: what the up cards say about your draw, and about the other hands."""

from razz.coach.lessons.script import Choice, Lesson, Quiz, SetHand

_AHEAD = SetHand(
    ("Ac 2d 7s 8h 9c", "6s 5h 3c Qd Kc", "Jd Th Ks", "Qh 9d 3d", "Tc Js 7h"),
    (
        Quiz(
            "A card that you have seen is dead: it can't come to you. The rest are live. A three "
            "would help your 7-2-A. Of the four threes, how many are live?",
            "2",
            {
                "1": "Only Ada and Cleo show one.",
                "2": "Two are dead, and stay so if they are folded. The strip above the table "
                "counts the up cards for you.",
                "4": "Look at the door cards: some threes are out already.",
            },
        ),
        Quiz(
            "Some dead cards are good news. Which of these would you rather see in someone else's "
            "hand?",
            "A seven",
            {
                "A three": "You need threes. Which card would be no use to you?",
                "A seven": "It would have paired you. With Dev's seven gone, you are less likely "
                "to catch a brick.",
            },
        ),
        "bring-in fold fold complete call fold  bet call",
        Choice(
            "Now read Ada's board. She has only five cards, and two are a queen and a king. You "
            "have a nine low.",
            "bet",
            {
                "fold": "Whatever her down cards are, you are ahead.",
                "check": "Her best possible hand is a king low. Make her pay to draw.",
                "bet": "She has a king low at best. A board can prove that you are ahead.",
            },
        ),
        "fold",
    ),
)

_BEHIND = SetHand(
    ("8c 7d 3s Th Kc", "7s Ah 5c 4d 2h", "Jd Td Ks", "Qh 9d Jc", "Tc Js Qs"),
    (
        "bring-in fold fold complete call fold  bet call  bet",
        Choice(
            "A new hand. You have caught a ten and a king. Ada called on third street, so her "
            "down cards are probably low. She shows 5-4-2, and bets.",
            "fold",
            {
                "fold": "She often has a made hand already, and you have only a draw to a rough "
                "ten. Get out before the big bets add up.",
                "call": "Even if you make your ten, it will usually lose.",
                "raise": "She can see your king, and she has the better draw too.",
            },
        ),
    ),
)

LESSON = Lesson(
    name="boards",
    title="Boards and dead cards",
    gist="The up cards tell you what you can still catch, and what the others can hold.",
    pack="outs",
    counts_cards=True,
    hands=(_AHEAD, _BEHIND),
)
