"""A record's stakes, place, amounts and gaps, in words."""

from razz.game.cards import Cards
from razz.game.dealer import up_cards
from razz.history.record import UNLIMITED, Heading, Record
from razz.history.sites.fields import SIGNS


def caption(record: Record) -> dict[str, str]:
    heading, rules = record.heading, record.rules
    game = rules.ranking.title
    if rules.betting == "limit":
        title = f"{game} {spell(record, rules.small_bet)}/{spell(record, rules.big_bet)}"
    else:
        title = f"{game}, pot-limit"
    details = [
        heading.site,
        heading.event,
        heading.table,
        _when(heading),
        heading.id and f"#{heading.id}",
    ]
    return {"title": title, "details": " · ".join(filter(None, details))}


def doubts(record: Record, reveal: bool) -> list[str]:
    """Say what the history leaves open: about the cards the hero saw, or with `reveal` all."""
    showed = [seat for seat, choice in record.showdown if choice == "show"]
    open_seats = range(len(record.names)) if reveal else {record.hero, *showed}
    said = [
        f"{record.names[seat]} held {_symbols(down)} face down, "
        "and the history doesn't say which came last."
        for seat, down in record.unordered
        if seat in open_seats
    ]
    seen = {record.common}.union(
        *(record.held(s) if s in open_seats else up_cards(c) for s, c in enumerate(record.cards))
    )
    if suitless := tuple(card for card in record.suitless if card in seen):
        said.append(f"The history gives no suit for {_symbols(suitless)}: a stand-in is shown.")
    return said


def _symbols(cards: Cards) -> str:
    return " ".join(card.symbol for card in cards)


def _when(heading: Heading) -> str:
    form = "%Y-%m-%d %H:%M %Z" if heading.has_time_of_day else "%Y-%m-%d"
    return heading.time.strftime(form).strip() if heading.time else ""


def spell(record: Record, amount: int) -> str:
    if amount > UNLIMITED // 2:
        return "?"
    return f"{SIGNS.get(record.heading.currency, '')}{record.money(amount):,f}"
