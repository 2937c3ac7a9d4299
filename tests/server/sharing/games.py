"""Games and members on a shared server, where only the owner can begin anything."""

from tests.server.people import Person, new_secret


def owners_game(club, **settings):
    """Ann, who owns the server, and her guest Ben, with the first hand dealt."""
    secret = club.new_owner()
    wish = {"name": "Ann", "settings": {"clock": None} | settings}
    ann = Person(club, club.request("POST", "/api/tables", secret, json=wish).json()["id"], secret)
    ben = ann.friend()
    ben.do("sit", name="Ben")
    ann.do("start")
    for person in ann, ben:
        person.until(lambda person: person.turn)
    return ann, ben


def found_club(club):
    """Return the secret of a member who is not the owner."""
    owner, member = club.new_owner(), new_secret()
    founding = {"club": "Aces", "name": "Ann", "passphrase": "wheels within wheels"}
    club.request("POST", "/api/club", owner, json=founding).raise_for_status()
    link = club.request("POST", "/api/club/people", owner, json={"name": "Mo"}).raise_for_status()
    joining = {"code": link.json()["path"].partition("=")[2], "passphrase": "a smooth seven low"}
    club.request("POST", "/api/club/join", member, json=joining).raise_for_status()
    return member
