"""Made-up PHH hands, and ways to read them."""

from razz.history import WRITERS
from razz.history.files import Tally, read_bytes

SHOWDOWN = """\
variant = 'FR'
antes = [1, 1]
bring_in = 3
small_bet = 10
big_bet = 20
starting_stacks = [90, 70]
players = ['Di', 'Ed']
actions = [
  'd dh p1 ????Kc', 'd dh p2 Ac2d3h', 'p1 pb', 'p2 cc',
  'd dh p1 Qh', 'd dh p2 9s', 'p2 cc', 'p1 cc',
  'd dh p1 5d', 'd dh p2 8c', 'p2 cc', 'p1 cc',
  'd dh p1 4s', 'd dh p2 Td', 'p2 cc', 'p1 cc',
  'd dh p1 ??', 'd dh p2 Jh', 'p2 cc', 'p1 cc',
  'p2 sm Ac2d3h9s8cTdJh', 'p1 sm Ah2sKcQh5d4s6c',
]
"""
"""Di wins 4 with a six, and needs all three down cards to beat Ed's nine."""

SHORT_ANTE = """\
variant = 'FR'
antes = [4, 4, 4]
bring_in = 6
small_bet = 10
big_bet = 20
starting_stacks = [1, 80, 80]
players = ['Di', 'Ed', 'Flo']
hand = 31
actions = [
  'd dh p1 As2s3s', 'd dh p2 ????Kc', 'd dh p3 9c9d7h', 'p2 pb', 'p3 cbr 10', 'p2 f',
  'd dh p1 4c', 'd dh p3 Qh', 'd dh p1 5c', 'd dh p3 Jh', 'd dh p1 Td', 'd dh p3 8h',
  'd dh p1 Tc', 'd dh p3 6s', 'p1 sm -', 'p3 sm -',
]
"""
"""Di is all-in for a quarter of the ante, and has the best hand."""


def read(data):
    tally = Tally()
    data = data.encode() if isinstance(data, str) else data
    return [record for record, _ in read_bytes("a", data, tally, repeats=True)], tally


def one(text):
    records, tally = read(text)
    assert not tally.problems
    (record,) = records
    return record


def converted(record, form):
    return "".join(WRITERS[form]([record]))
