"""The second lesson: who acts first, what they may do, and what it costs."""

from razz.coach.lessons.script import Choice, Lesson, Quiz, SetHand

_HIGH_DOOR = SetHand(
    ("Jd 9c Ks", "2c 6d 4h", "Th 8s Qd", "Ac 3s 5d"),
    (
        Quiz(
            "Everyone pays an ante of 1 and gets three cards: this is third street. The face-up "
            "one is the door card, and the highest must start the betting. Whose is it?",
            "You",
            {
                "You": "Your king is the highest card showing, so you are the bring-in.",
                "Ada": "Her four is the lowest. On third street, the worst card starts.",
                "Ben": "His queen is high, but there is a higher card showing.",
            },
        ),
        Choice(
            "The bring-in may not fold. You can pay just 3, or complete to a full bet of 10. "
            "Your cards are bad. What do you do?",
            "bring-in",
            {
                "bring-in": "Pay the least that you can. The turn now goes clockwise.",
                "complete": "You may, but everyone can see your king. Pay the least.",
            },
        ),
        "complete fold call",
        Choice(
            "Ada completes to 10, and Cleo calls. You can fold and lose what you have paid, call "
            "7 more to stay in, or raise.",
            "fold",
            {
                "fold": "K-J-9 is far behind two low hands. Most hands in Razz end like this.",
                "call": "You would be chasing two low hands with three high cards.",
                "raise": "They can see your king, so they would not fold.",
            },
        ),
    ),
)

_LOW_DOOR = SetHand(
    ("Ac 3d 5s 8c 9h", "4s 2d 7c Jh Qs", "9d Td Kh", "8h Js Qc"),
    (
        "bring-in fold",
        Choice(
            "A new hand, and you hold 5-3-A. Ben brings in for 3, and Cleo folds. Make the others "
            "pay to play against you.",
            "complete",
            {
                "fold": "This is one of the best starts that there is.",
                "call": "That lets everyone in for 3. When you are first in, complete or fold.",
                "complete": "Now it costs 10 to stay in.",
            },
        ),
        "call fold",
        Choice(
            "Fourth street. From now on the lowest board acts first, and that is yours. You may "
            "check for free, or bet. Ada has caught a jack.",
            "bet",
            {
                "fold": "Never fold when you can check for free.",
                "check": "That gives Ada a free card. You are well ahead, so make her pay.",
                "bet": "On third and fourth street, every bet and raise is 10: the small bet.",
            },
        ),
        "call",
        Choice(
            "From fifth street, bets double to 20: the big bet. You already have a nine low, "
            "and Ada has caught a queen.",
            "bet",
            {
                "fold": "You are well ahead.",
                "check": "You are well ahead. Don't let her draw for free.",
                "bet": "She folds, and the pot is yours. Had she called, sixth street would come "
                "face up, and seventh face down.",
            },
        ),
        "fold",
    ),
)

LESSON = Lesson(
    name="betting",
    title="The bring-in and the betting",
    gist="The highest door card starts third street. After that, the lowest board acts first.",
    pack="opens",
    hands=(_HIGH_DOOR, _LOW_DOOR),
)
