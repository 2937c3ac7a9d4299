"""A record as the replayer gets it: a table's events, in the history's own money."""

from razz.coach.reviews import is_known
from razz.game import Event, redact
from razz.game import events as e
from razz.history import Record
from razz.history.caption import caption, doubts, spell
from razz.history.rake import AsPaid
from razz.history.record import UNLIMITED
from razz.server.protocol.events import Line, Relay, encode, seen_from
from razz.server.protocol.reports import Json
from razz.table.player import DealtIn


class _AsPaid(Relay):
    """Gives the awards that the site paid, which are the engine's less the rake."""

    def __init__(self, record: Record) -> None:
        dealt_in = [DealtIn(seat, seat, name) for seat, name in enumerate(record.names)]
        super().__init__(record.play(), 0, dealt_in, lambda amount: spell(record, amount))
        self._as_paid = AsPaid(record, self.hand)

    def _line(self, event: Event) -> Line:
        return super()._line(self._as_paid(event))


def unit_of(record: Record) -> Json:
    """What a page needs to write the record's amounts as money."""
    return {"decimals": record.decimals, "currency": record.heading.currency}


def describe_replay(record: Record, reveal: bool) -> str:
    """As JSON, with empty seats closed up. Unless `reveal`, it holds only what the hero saw."""
    relay, hero = _AsPaid(record), record.hero
    lines = relay.catch_up()
    if reveal:
        lines = [Line(line.private or line.public) for line in lines]
    results = record.net and zip(record.names, record.net, strict=True)
    about = {
        **caption(record),
        "doubts": doubts(record, reveal),
        "unit": unit_of(record),
        "seats": len(record.names),
        "hero": hero,
        "unlimited": [seat for seat, stack in enumerate(record.stacks) if stack == UNLIMITED],
        "has_hidden": any(
            isinstance(event, e.Dealt) and redact(event, hero) != event
            for event in relay.hand.events
        ),
        "reviewable": [
            {"seat": seat, "name": name}
            for seat, name in enumerate(record.names)
            if record.net and (reveal or seat == hero) and is_known(record, seat)
        ],
        "results": results and [{"name": name, "net": net} for name, net in results],
        "rake": record.rake,
    }
    return f'{encode(about)[:-1]},"events":{seen_from(hero, lines)}}}'
