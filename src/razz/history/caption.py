"""A record's stakes, place and amounts, in words."""

from razz.history.record import UNLIMITED, Record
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
        heading.table,
        f"{heading.time:%Y-%m-%d %H:%M %Z}".strip() if heading.time else "",
        heading.id and f"#{heading.id}",
    ]
    return {"title": title, "details": " · ".join(filter(None, details))}


def spell(record: Record, amount: int) -> str:
    if amount > UNLIMITED // 2:
        return "?"
    return f"{SIGNS.get(record.heading.currency, '')}{record.money(amount):,f}"
