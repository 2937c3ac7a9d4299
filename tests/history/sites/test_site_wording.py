"""The ways in which sites' wording, amounts and headers have drifted."""

import re
from dataclasses import replace
from decimal import Decimal

import pytest

from razz.game import RazzError
from razz.history.sites.fields import amount
from tests.history import phh_hands
from tests.history.site_hands import FULL_TILT, HANDS, POKERSTARS, WINAMAX, edit, nets, one, read

ENGLISH = "PokerStars Hand #1001:"


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[("2.500€", "2500"), ("$12.000", "12000"), ("1.500", "1500"), ("2.50€", "2.5")],
        *[("50K", "50000"), ("1.5K", "1500"), ("1.125K", "1125"), ("$2M", "2000000")],
        *[("Rs. 1,00,000", "100000"), ("Rs.7.50", "7.5"), ("0.0050", "0.005")],
    ],
)
def test_amounts(text, value):
    assert amount(text) == Decimal(value)


@pytest.mark.parametrize("text", ["0.005€", "1234.567", "1,234.567"])
def test_a_third_decimal_is_refused_by_name(text):
    with pytest.raises(RazzError, match=f"{text}.*no third decimal"):
        amount(text)


def test_dots_between_thousands():
    text = re.sub(
        r"[\d.]+(?=€)", lambda m: f"{Decimal(m[0]) * 10_000:,.0f}".replace(",", "."), WINAMAX
    )
    assert "(1.000€/10.000€/20.000€)" in text
    assert nets(one(text)) == ["13500.00", "-11000.00", "-3500.00"]


def test_thousandths_are_not_written_so_that_they_read_as_thousands():
    record = phh_hands.one(edit(phh_hands.SHOWDOWN, "[1, 1]", "[1.125, 1.125]"))
    assert nets(one(phh_hands.converted(record, "pokerstars"))) == ["4.125", "-4.125"]


def test_stakes_in_thousands():
    text = re.sub(r"\$([\d.]*\d)", lambda m: f"{Decimal(m[1]) * 10_000:,.0f}", FULL_TILT)
    record = one(edit(text, "10,000/20,000 Ante 1,000", "10K/20K Ante 1K"))
    assert nets(record) == ["42000", "-41000", "-3500"]


@pytest.mark.parametrize("code", [" INR", ""])
def test_rupees(code):
    record = one(POKERSTARS.replace("$", "Rs. ").replace(" USD", code))
    assert (record.heading.currency, record.net) == ("INR", (420, -410, -35))


@pytest.mark.parametrize(
    "game",
    [
        "Tournament #7, $3+$1 - Razz Limit",
        "Tournament #7, 50 FPP Razz Limit - Level II",
        "Tournament #7, Rs. 90+Rs. 10 INR Triple Stud (Razz Limit) - Level I",
        "Limit Razz",
        "Razz",
    ],
)
def test_a_header_that_names_razz_is_razz(game):
    assert one(edit(POKERSTARS, " Razz Limit", game)).net == (420, -410, -35)


@pytest.mark.parametrize("text", HANDS.values(), ids=HANDS)
def test_razz_with_other_betting_is_reported(text):
    (found,) = read(re.sub("Razz Limit|Limit Razz|Razz fixed limit", "Razz Pot Limit", text))
    assert "only limit Razz" in found.cause


def test_another_game_in_a_mix_that_is_named_for_razz():
    (found,) = read(edit(POKERSTARS, "Razz Limit (", "Razz Mix (7 Card Stud Limit, "))
    assert found.game == "7 Card Stud Limit"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Cat: folds", "Cat: folds (disconnect)"),
        (": checks", ": checks (timed out)"),
        ("Total pot $8.55 | Rake", "Total pot: $8.55 | Rake:"),
    ],
)
def test_remarks_and_colons_change_nothing(old, new):
    assert one(edit(POKERSTARS, old, new)) == one(POKERSTARS)


def test_full_tilt_on_pokerstars_software():
    record, usual = one(edit(POKERSTARS, ENGLISH, "Full Tilt Hand #1001:")), one(POKERSTARS)
    assert record == replace(usual, heading=replace(usual.heading, site="Full Tilt"))


@pytest.mark.parametrize(
    "start",
    ["Main PokerStars n°1001 :", "PokerStars Hand Nr. 1001:", "Mano n.º 1001 de PokerStars:"],
)
def test_a_translated_header_over_english(start):
    text = re.sub(r"^(Ann|Bob|Cat|Seat \d):", r"\1 :", POKERSTARS, flags=re.M)
    text = re.sub(r"2021/07/(\d\d)", r"\1/07/2021", edit(text, ENGLISH, start))
    assert one(text) == one(POKERSTARS)


@pytest.mark.parametrize("start", [ENGLISH, "Main PokerStars n°1001 :"])
@pytest.mark.parametrize("seat", ["Seat", "Siège"])
def test_a_translated_body_is_said_to_be_so(start, seat):
    text = edit(POKERSTARS, ENGLISH, start).replace("Seat", seat)
    (found,) = read(text.replace("Dealt to", "Distribuées à"))
    assert "not in English" in found.cause


@pytest.mark.parametrize(
    ("stack", "raised", "called"),
    [("1.30", "-0.05€ to 0.95€", "0.20"), ("1.50", "0.15€ to 1.15€", "0.40")],
)
def test_a_winamax_all_in_may_give_the_chips_added(stack, raised, called):
    """Cat brings in for 0.25, and raises all-in. The others call, and Bob then folds."""
    later = "".join(
        f"*** {street}th STREET ***\nDealt to Ann [{ann}]\nDealt to Cat [{cat}]\n"
        for street, ann, cat in [(5, "6c", "Qd"), (6, "8d", "Jd"), (7, "9d", "X")]
    )
    pot = 3 * Decimal(stack)
    text = edit(WINAMAX, "Cat (30€)", f"Cat ({stack}€)").split("Ann collected")[0]
    calls = f"Cat raises {raised}\nAnn calls {called}€\nBob calls {called}€"
    text = edit(text, "Cat folds", calls).replace("Ann bets", "Dealt to Cat [Kh]\nAnn bets")
    text += f"{later}Ann shows [2c 7d 4h 5c 6c 8d 9d]\nAnn collected {pot + 1}€ from pot\n"
    record = one(f"{text}*** SUMMARY ***\nTotal pot {pot + 1}€ | No rake\n")
    assert nets(record) == [str(2 * Decimal(stack)), f"-{stack}", f"-{stack}"]


@pytest.mark.parametrize(
    ("start", "site"),
    [
        ("***** Cassava Hand History for Game 5 *****", "888poker"),
        ("#Game No : 5\n***** 888.es Hand History for Game 5 *****", "888poker"),
        ("***** Hand History for Game 5 *****", "partypoker"),
        ("Hand #5 - Holdem(No Limit) - $1/$2 - 2024/01/01 01:00:00 UTC", "Winning (ACR)"),
        ("Game Hand #5 - Tournament #6 - Holdem(No Limit)", "Winning (ACR)"),
    ],
)
def test_an_unsupported_site_is_named(start, site):
    (problem,) = phh_hands.read(start)[1].problems
    assert site in problem.cause
    assert problem.cause.endswith("razz reads PHH, PokerStars, Winamax and Full Tilt")
