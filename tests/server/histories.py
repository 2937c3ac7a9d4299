"""Hand histories to upload, written for these tests."""

import io
import zipfile

_HAND = """\
PokerStars Hand #{number}: Razz Limit ($0.50/$1.00 USD) - 2024/03/{day:02} 06:15:00 ET
Table 'Vega' 8-max
Seat 1: Ann ($20 in chips)
Seat 3: <b>Bo</b> ($20 in chips)
Seat 6: Cy ($20 in chips)
Ann: posts the ante $0.05
<b>Bo</b>: posts the ante $0.05
Cy: posts the ante $0.05
*** 3rd STREET ***
Dealt to Ann [As 2d 3c]
Dealt to <b>Bo</b> [6h]
Dealt to Cy [Kd]
Cy: brings in for $0.15
Ann: raises $0.35 to $0.50
<b>Bo</b>: calls $0.50
Cy: folds
*** 4th STREET ***
Dealt to Ann [As 2d 3c] [4h]
Dealt to <b>Bo</b> [6h] [9c]
Ann: bets $0.50
<b>Bo</b>: calls $0.50
*** 5th STREET ***
Dealt to Ann [As 2d 3c 4h] [7s]
Dealt to <b>Bo</b> [6h 9c] [Td]
Ann: checks
<b>Bo</b>: checks
*** 6th STREET ***
Dealt to Ann [As 2d 3c 4h 7s] [8d]
Dealt to <b>Bo</b> [6h 9c Td] [Jc]
Ann: checks
<b>Bo</b>: checks
*** RIVER ***
Dealt to Ann [As 2d 3c 4h 7s 8d] [Qs]
Ann: checks
<b>Bo</b>: checks
*** SHOW DOWN ***
Ann: shows [As 2d 3c 4h 7s 8d Qs] (Lo: 7,4,3,2,A)
<b>Bo</b>: mucks hand
Ann collected ${won} from pot
*** SUMMARY ***
Total pot $2.30 | Rake $0.10
Seat 1: Ann showed [As 2d 3c 4h 7s 8d Qs] and won (${won}) with Lo: 7,4,3,2,A
Seat 3: <b>Bo</b> mucked [5d 4s 6h 9c Td Jc Qh]
Seat 6: Cy folded on the 3rd Street


"""
MUCKED = ["5d", "4s", "Qh"]
"""Bo's down cards, which only the summary gives."""


def hand(number=1, day=1, won="2.20"):
    return _HAND.format(number=number, day=day, won=won)


def folding_a_wheel(number):
    """The same start, but Ann makes the best hand on fifth street, and folds it to a bet."""
    start = hand(number).partition("*** 5th")[0]
    return f"""{start}*** 5th STREET ***
Dealt to Ann [As 2d 3c 4h] [5s]
Dealt to <b>Bo</b> [6h 9c] [Td]
Ann: checks
<b>Bo</b>: bets $1
Ann: folds
Uncalled bet ($1) returned to <b>Bo</b>
<b>Bo</b> collected $2.20 from pot
*** SUMMARY ***
Total pot $2.30 | Rake $0.10


"""


def one_of_each():
    """A zip of two hands, a copy of one, a hand of stud, and one that pays too much."""
    stud = hand(4).replace("Razz Limit", "7 Card Stud Limit")
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("march.txt", hand(1) + hand(2, day=9) + hand(1) + stud)
        archive.writestr("april.txt", hand(3, won="9.20"))
    return data.getvalue()
