"""A table's summary is of the asker's own hands."""

from tests.server.people import actor, deal_no_more, step
from tests.server.routes.study.test_libraries import FIRST_COMPILE


def test_each_person_gets_their_own_result_and_a_watcher_none(club):
    people = club.game(2)
    deal_no_more(people)
    step(people, "raise")
    folder = actor(people)
    step(people, "fold")
    winner, watcher = people[1 - people.index(folder)], folder.friend()

    def ask(person, what):
        path = f"/api/tables/{person.table_id}/{what}"
        reply = club.request("GET", path, person.secret, timeout=FIRST_COMPILE)
        assert reply.status_code == 200, reply.text
        return reply.json()

    assert ask(folder, "totals") == {"hands": 1, "won": 0, "net": -1}
    assert ask(winner, "totals") == {"hands": 1, "won": 1, "net": 1}
    assert ask(watcher, "totals") == {"hands": 0, "won": 0, "net": 0}
    assert ask(folder, "costliest")["decisions"] == 1
    assert ask(watcher, "costliest") == {"hands": 0, "decisions": 0, "costliest": []}
