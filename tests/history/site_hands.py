"""Made-up hands in each site's wording, and ways to read them."""

from razz.history.check import check
from razz.history.draft import Damaged, Draft
from razz.history.sites import FORMATS

POKERSTARS = """\
PokerStars Hand #1001:  Razz Limit ($1/$2 USD) - 2021/07/04 2:05:00 CET [2021/07/03 20:05:00 ET]
Table 'Vesta II' 8-max
Seat 1: Ann ($40 in chips)
Seat 3: Bob ($25.50 in chips)
Seat 6: Cat ($30 in chips)
Ann: posts the ante $0.10
Bob: posts the ante $0.10
Cat: posts the ante $0.10
*** 3rd STREET ***
Dealt to Ann [2c 7d 4h]
Dealt to Bob [6s]
Dealt to Cat [Kd]
Cat: brings in for $0.25
Ann: raises $0.75 to $1
Bob: calls $1
Cat: folds
*** 4th STREET ***
Dealt to Ann [2c 7d 4h] [5c]
Dealt to Bob [6s] [9h]
Ann: bets $1
Bob: calls $1
*** 5th STREET ***
Dealt to Ann [2c 7d 4h 5c] [Qs]
Dealt to Bob [6s 9h] [8c]
Bob: checks
Ann: checks
*** 6th STREET ***
Dealt to Ann [2c 7d 4h 5c Qs] [Jd]
Dealt to Bob [6s 9h 8c] [Th]
Bob: checks
Ann: checks
*** RIVER ***
Dealt to Ann [2c 7d 4h 5c Qs Jd] [Ac]
Bob: checks
Ann: bets $2
Bob: calls $2
*** SHOW DOWN ***
Ann: shows [2c 7d 4h 5c Qs Jd Ac] (Lo: 7,5,4,2,A)
Bob: mucks hand
Ann collected $8.30 from pot
*** SUMMARY ***
Total pot $8.55 | Rake $0.25
Seat 1: Ann showed [2c 7d 4h 5c Qs Jd Ac] and won ($8.30) with Lo: 7,5,4,2,A
Seat 3: Bob mucked [Ad 3s 6s 9h 8c Th Ks]
Seat 6: Cat folded on the 3rd Street
"""

FULL_TILT = """\
Full Tilt Poker Game #2002: Table Elm (6 max) - $1/$2 Ante $0.10 - Limit Razz - 20:05:00 ET - 2010/07/03
Seat 1: Ann ($40)
Seat 3: Bob ($25.50)
Seat 6: Cat ($30)
Cat antes $0.10
Ann antes $0.10
Bob antes $0.10
*** 3RD STREET ***
Dealt to Ann [2c 7d] [4h]
Dealt to Bob [6s]
Dealt to Cat [Kd]
Cat is high with [Kd]
Cat brings in for $0.25
Ann completes it to $1
Bob calls $1
Cat folds
*** 4TH STREET ***
Dealt to Ann [2c 7d 4h] [5c]
Dealt to Bob [6s] [9h]
Ann bets $1
Bob calls $1
*** 5TH STREET ***
Dealt to Ann [2c 7d 4h 5c] [Qs]
Dealt to Bob [6s 9h] [8c]
Bob checks
Ann checks
*** 6TH STREET ***
Dealt to Ann [2c 7d 4h 5c Qs] [Jd]
Dealt to Bob [6s 9h 8c] [Th]
Bob checks
Ann checks
*** 7TH STREET ***
Dealt to Ann [2c 7d 4h 5c Qs Jd] [Ac]
Bob checks
Ann bets $2
Bob calls $2
*** SHOW DOWN ***
Ann shows [Ac 7d 4h 5c Qs Jd 2c] 7,5,4,2,A
Bob mucks
Ann wins the pot ($8.30) with 7,5,4,2,A
*** SUMMARY ***
Total pot $8.55 | Rake $0.25
Seat 1: Ann showed [Ac 7d 4h 5c Qs Jd 2c] and won ($8.30) with 7,5,4,2,A
Seat 3: Bob mucked [Ad Ks 6s 9h 8c Th 3s] - 9,8,6,3,A
Seat 6: Cat folded on 3rd St.
"""  # noqa: E501

WINAMAX = """\
Winamax Poker - CashGame - HandId: #30-3-1625357100 - Razz fixed limit (0.10€/1€/2€) - 2021/07/04 00:05:00 UTC
Table: 'Lyon 01' 6-max (real money)
Seat 1: Ann (40€)
Seat 3: Bob (25.50€)
Seat 6: Cat (30€)
*** ANTE/BLINDS ***
Ann posts ante 0.10€
Bob posts ante 0.10€
Cat posts ante 0.10€
*** 3rd STREET ***
Dealt to Ann [2c 7d 4h]
Dealt to Bob [X X 6s]
Dealt to Cat [X X Kd]
Cat brings in 0.25€
Ann raises 0.75€ to 1€
Bob calls 1€
Cat folds
*** 4th STREET ***
Dealt to Bob [X X 6s] [9h]
Dealt to Ann [2c 7d 4h] [5c]
Ann bets 1€
Bob folds
Ann collected 3.45€ from pot
*** SUMMARY ***
Total pot 3.45€ | Rake 0.10€
Seat 1: Ann won 3.45€
"""  # noqa: E501

HANDS = {"pokerstars": POKERSTARS, "fulltilt": FULL_TILT, "winamax": WINAMAX}


def read(text):
    """A record, an `OtherGame` or a `Damaged` for each hand."""
    results = []
    for form in FORMATS:
        for found in form.read(text.split("\n")) if form.recognises(text) else ():
            try:
                results.append(check(found)[0] if isinstance(found, Draft) else found)
            except Damaged as damaged:
                results.append(damaged)
    return results


def one(text):
    (result,) = read(text)
    if isinstance(result, Damaged):
        raise result
    return result


def nets(record):
    return [str(record.money(net)) for net in record.net]


def edit(text, old, new):
    assert old in text
    return text.replace(old, new)
