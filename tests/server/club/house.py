"""A club on a real server, and browsers that use it as its page would."""

from tests.server.people import Person, deal_no_more, new_secret, step

PASSPHRASE = "violet kettle drum"


class Browser:
    def __init__(self, server, secret=None):
        self.server, self.secret = server, secret or new_secret()

    def send(self, path, body=None):
        method = "GET" if body is None else "POST"
        path = path if path.startswith("/api") else f"/api/club{path}"
        return self.server.request(method, path, self.secret, json=body, timeout=120)

    def get(self, path):
        reply = self.send(path)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def post(self, path, **body):
        reply = self.send(path, body)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def refusal(self, path, **body):
        reply = self.send(path, body)
        assert reply.status_code >= 400
        return reply.status_code, reply.json()["error"]

    def join(self, link, passphrase=PASSPHRASE):
        self.post("/join", code=link["path"].partition("#join=")[2], passphrase=passphrase)
        return self

    def sign_in(self, name, passphrase=PASSPHRASE, **held):
        self.post("/sign-in", name=name, passphrase=passphrase, **held)
        return self

    def admit(self, name):
        return Browser(self.server).join(self.post("/people", name=name))

    def id_of(self, name):
        return next(each["id"] for each in self.get("")["people"] if each["name"] == name)

    def at(self, table_id):
        return Person(self.server, table_id, self.secret)

    def owed(self):
        sheets = self.get("/balance")["currencies"]
        return {s["currency"]: {b["name"]: b["amount"] for b in s["balances"]} for s in sheets}


def found(server):
    ann = Browser(server, server.new_owner())
    ann.post("", club="The Wheel", name="Ann", passphrase=PASSPHRASE)
    return ann


def start_game(browsers, **settings):
    """Seat these browsers, by name, in a club game, and deal its first hand."""
    (host_name, host), *others = browsers.items()
    table = host.post("/games", name=host_name, settings={"clock": None} | settings)["id"]
    people = [host.at(table)]
    for name, browser in others:
        people.append(browser.at(table))
        people[-1].do("sit", name=name)
    people[0].do("start")
    for person in people:
        person.until(lambda person: person.turn)
    return people


def finish_hand(people):
    deal_no_more(people)
    while people[0].turn:
        step(people, "fold")


def play_night(browsers, **settings):
    """Play one hand and end the game. Return its people, and what each has won by its ledger."""
    people = start_game(browsers, **settings)
    finish_hand(people)
    people[0].do("end")
    rows = people[0].get("ledger").json()["rows"]
    return people, {row["name"]: row["cash"] or str(row["net"]) for row in rows if row["net"]}


def down_cards(events):
    """The cards that were dealt face down, and that whoever got these events can see."""
    dealt = [event["card"] for event in events if event["type"] == "dealt" and not event["up"]]
    return [card for card in dealt if card != "??"]
