"""Numbers as people type them are read, or refused with the reason."""

from random import Random

import pytest

READ_ALL = """async ([name, texts]) => {
    const read = (await import("/static/js/ui/forms/numbers.js"))[name];
    return texts.map((text) => { try { return read(text, "$"); } catch (e) { return e.message; } });
}"""

READ = {
    "readWhole": {
        **dict.fromkeys(["1500", " 1,500 ", "1.500", "1 500", "1\u202f500", "1'500"], 1500),
        **dict.fromkeys(["1.5k", "+1500", "1,500.00", "1500 chips", "\uff11\uff1500"], 1500),
        "\N{MINUS SIGN}30": -30,
        "- 30": -30,
        "0": 0,
        "1,00,000": 100_000,
    },
    "readWholeMoney": {"$20": 20, "20 €": 20, "1,000": 1000},
    "readMoney": {
        **dict.fromkeys(["0.05", "0,05", "$0.05", "0,05 $", ".05", "$ .05", "5c", "5¢"], "0.05"),
        "0,125": "0.125",
        "1,000.50": "1000.50",
        "1.000,5": "1000.5",
        "2": "2",
        "1 000": "1000",
    },
    "readPercentages": {
        text: [50, 30, 20]
        for text in (
            *("50-30-20", "50/30/20", "50% 30% 20%", "50,30,20", "50; 30; 20", "50:30:20"),
            *("50 \N{EN DASH} 30 \N{EN DASH} 20", "50%, 30% and 20%"),
        )
    },
}
REFUSED = {
    "readWhole": {
        **dict.fromkeys(["1,5", "2.5", "0,500"], "isn't a whole number"),
        **dict.fromkeys(
            ["ten", "$50", "1e3", "0x10", "1,000,0", "10 20", "1,500k"], "plain number"
        ),
        "": "Type a number",
        "9" * 20: "too large",
    },
    "readMoney": {
        "1,000": "could mean 1000 or 1.",
        "1.250": "could mean 1250 or 1.25.",
        "€0.05": "in €, but the currency is not",
        **dict.fromkeys(["lots", "-1", "5k", "1.2.3"], "isn't an amount"),
    },
    "readPercentages": {"62.5 37.5": "“62.5” isn't a whole", "half": "“half”", " ": "each paid"},
}


@pytest.fixture
def read(arrive):
    page = arrive("Ann").page
    return lambda name, texts: dict(
        zip(texts, page.evaluate(READ_ALL, [name, list(texts)]), strict=True)
    )


def test_what_is_clear_is_read_and_the_rest_says_why(read):
    for name, expected in READ.items():
        assert read(name, expected) == expected
    for name, reasons in REFUSED.items():
        for text, answer in read(name, reasons).items():
            assert reasons[text] in str(answer), text


def test_any_whole_number_is_read_however_it_is_grouped(read):
    random = Random(1)
    numbers = [random.randrange(-(10**size), 10**size) for size in range(1, 13) for _ in range(9)]
    texts = {f"{n:,}".replace(",", mark): n for n in numbers for mark in ("", ",", ".", " ", "'")}
    assert read("readWhole", texts) == texts
