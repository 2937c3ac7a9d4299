"""The fifth lesson: weighing what a call costs against the chance of winning."""

from razz.coach.lessons.script import Choice, Lesson, Quiz, SetHand

_GOOD_DRAW = SetHand(
    ("Ac 2d 4s 6h Jc Kd", "7d 4h 8c 5s 3h Td", "9d Th Ks", "9h Js Qc"),
    (
        "bring-in fold complete call fold  bet call  bet call  bet",
        Quiz(
            "Sixth street, and Ada bets. The price is 20 to win a pot of 107. About how often "
            "must you win for a call to pay?",
            "1 in 6",
            {
                "1 in 2": "Far less. One win of 107 pays for many losses of 20.",
                "1 in 6": "One win of 107 pays for five losses of 20. The bigger the pot, the "
                "less often you need to win.",
                "1 in 20": "Nineteen losses of 20 would cost far more than one win brings.",
            },
        ),
        Quiz(
            "Suppose that Ada has an eight low. You hold 6-4-2-A, so any three, five or seven "
            "would beat that. How many of those twelve cards are live?",
            "10",
            {
                "6": "Only two of them are showing.",
                "10": "Those are your outs. You have not seen 40 cards, so one of them comes "
                "about 1 time in 4.",
                "12": "Look at Ada's board: some of them are dead.",
            },
        ),
        Choice(
            "You need to win 1 time in 6. You hit about 1 in 4, and then you usually win.",
            "call",
            {
                "fold": "You are behind for now, but your chance is better than the price asks.",
                "call": "Your equity beats the price. You will usually miss, and the call is "
                "still right.",
                "raise": "You are behind and she won't fold, so see the last card cheaply.",
            },
        ),
    ),
)

_BAD_DRAW = SetHand(
    ("9c 8d 3s 4h Jc Kd", "6d 7h 5c Ts 2h Ad", "9d Th Ks", "9h Js Qc"),
    (
        "bring-in fold complete call fold  bet call  bet call  bet",
        Choice(
            "A new hand, and the same price. But now your draw is to a nine, and Ada shows three "
            "low cards. With two more down, she beats any nine already.",
            "fold",
            {
                "fold": "You are often drawing dead. Count only the outs that would win.",
                "call": "Many cards make your nine, but it would win far less than 1 time in 6.",
                "raise": "She can see your jack and your king, so she won't fold.",
            },
        ),
    ),
)

LESSON = Lesson(
    name="price",
    title="The price",
    gist="Weigh what a call costs against the pot, and count only the outs that win.",
    pack="fifth",
    counts_cards=True,
    hands=(_GOOD_DRAW, _BAD_DRAW),
)
