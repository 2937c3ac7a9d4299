"""A record as the replayer gets it: a table's events, in the history's own money."""

from dataclasses import replace

from razz.game import Event, redact
from razz.game import events as e
from razz.history import Record
from razz.history.record import UNLIMITED
from razz.history.sites.fields import SIGNS
from razz.server.relay import Line, Relay, encode, seen_from
from razz.table.player import DealtIn

_MOST_SEATS = 8


class _AsPaid(Relay):
    """Gives the awards that the site paid, which are the engine's less the rake."""

    def __init__(self, record: Record) -> None:
        places = enumerate(zip(seats_of(record), record.names, strict=True))
        dealt_in = [DealtIn(position, seat, name) for position, (seat, name) in places]
        super().__init__(record.play(), 0, dealt_in, lambda amount: _spell(record, amount))
        paid = zip(self.hand.payoffs, record.net, strict=True) if record.net else ()
        self._withheld = {seat: ours - theirs for seat, (ours, theirs) in enumerate(paid)}

    def _line(self, event: Event) -> Line:
        if isinstance(event, e.Awarded) and self._withheld:
            cut = min(self._withheld[event.seat], event.amount)
            self._withheld[event.seat] -= cut
            event = replace(event, amount=event.amount - cut)
        return super()._line(event)


def describe_replay(record: Record, reveal: bool) -> str:
    """As JSON. Unless `reveal`, it holds only what the hero saw."""
    relay, seats, hero = _AsPaid(record), seats_of(record), record.hero
    lines = relay.catch_up()
    if reveal:
        lines = [Line(line.private or line.public) for line in lines]
    results = record.net and zip(record.names, record.net, strict=True)
    about = {
        **_caption(record),
        "unit": {"decimals": record.decimals, "currency": record.heading.currency},
        "seats": min(max(max(seats) + 1, record.heading.table_size or 0), _MOST_SEATS),
        "hero": None if hero is None else seats[hero],
        "unlimited": [seats[n] for n, stack in enumerate(record.stacks) if stack == UNLIMITED],
        "has_hidden": any(
            isinstance(event, e.Dealt) and redact(event, hero) != event
            for event in relay.hand.events
        ),
        "results": results and [{"name": name, "net": net} for name, net in results],
        "rake": record.rake,
    }
    return f'{encode(about)[:-1]},"events":{seen_from(hero, lines)}}}'


def seats_of(record: Record) -> list[int]:
    """Each player's place on the felt, which has eight. A bigger table's seats close up."""
    seats = [seat - 1 for seat in record.seats]
    fits = len(set(seats)) == len(seats) and all(0 <= seat < _MOST_SEATS for seat in seats)
    return seats if fits else list(range(len(seats)))


def _caption(record: Record) -> dict[str, str]:
    heading, rules = record.heading, record.rules
    game = rules.ranking.title
    if rules.betting == "limit":
        title = f"{game} {_spell(record, rules.small_bet)}/{_spell(record, rules.big_bet)}"
    else:
        title = f"{game}, pot-limit"
    details = [
        heading.site,
        heading.table,
        heading.time and f"{heading.time:%Y-%m-%d %H:%M %Z}".strip(),
        heading.id and f"#{heading.id}",
    ]
    return {"title": title, "details": " · ".join(filter(None, details))}


def _spell(record: Record, amount: int) -> str:
    return f"{SIGNS.get(record.heading.currency, '')}{record.money(amount):,f}"
