"""The cookie that gives a browser its secret back, and what it must not do for anyone else."""

import random
import sys
from http.cookies import SimpleCookie

import pytest

from razz.server import limits
from razz.server.seal import KEY_FILE, Seal
from razz.storage import StorageError
from tests.server.conftest import opened
from tests.server.people import close_of, new_secret

PATH = "/api/identity/7542"
PUBLIC = "https://razz.example"


def sent(cookies):
    return {"cookie": "; ".join(f"{cookie.key}={cookie.value}" for cookie in cookies)}


def ask(club, cookies, **headers):
    headers = {"origin": club.server.url} | sent(cookies) | headers
    reply = club.http.post(PATH, headers=headers)
    club.http.cookies.clear()
    return reply


def keep(club, secret, *cookies, **headers):
    """The cookies that the server sets when a page shows it this secret."""
    reply = ask(club, cookies, authorization=f"Bearer {secret}", **headers)
    assert reply.json() == {}
    lines = reply.headers.get_list("set-cookie")
    return [cookie for line in lines for cookie in SimpleCookie(line).values()]


def restored(club, *cookies, **headers):
    reply = ask(club, cookies, **headers)
    assert "set-cookie" not in reply.headers
    return reply.json()["secret"]


def test_a_secret_comes_back_after_a_restart(open_club):
    secret = new_secret()
    with open_club() as club:
        assert restored(club) is None
        (cookie,) = keep(club, secret)
    with open_club() as club:
        assert restored(club, cookie) == secret


def test_each_visit_renews_a_cookie_that_scripts_and_other_paths_never_get(club):
    secret = new_secret()
    (cookie,) = keep(club, secret)
    assert (cookie["path"], cookie["domain"], cookie["samesite"]) == (PATH, "", "lax")
    assert cookie["httponly"]
    assert not cookie["secure"]  # Or a browser on a LAN would drop it.
    assert int(cookie["max-age"]) == 400 * 86_400
    assert keep(club, secret, cookie) == [cookie]


def test_behind_https_only_a_cookie_that_this_very_host_set_counts(open_club):
    secret = new_secret()
    with open_club(public_url=PUBLIC) as club:
        (cookie,) = keep(club, secret, origin=PUBLIC)
        assert cookie.key.startswith("__Host-")
        assert (cookie["secure"], cookie["path"], cookie["domain"]) == (True, "/", "")
        (planted,) = keep(club, new_secret())
        assert restored(club, planted, cookie, origin=PUBLIC) == secret
        assert restored(club, planted, origin=PUBLIC) is None
        assert restored(club, cookie, origin="http://razz.example", host="razz.example") is None


def test_the_cookie_speaks_for_nobody(club):
    owner = club.new_owner()
    (cookie,) = keep(club, owner)
    assert owner not in cookie.output()
    assert owner.encode().hex() not in cookie.output()
    for headers in sent([cookie]), {"authorization": f"Bearer {cookie.value}"}:
        assert not club.http.get("/api/server", headers=headers).json()["owner"]
    wish = {"name": "Ann", "settings": {}}
    assert club.http.post("/api/tables", headers=sent([cookie]), json=wish).status_code == 400
    socket = club.connect(f"/ws/{club.host().table_id}", additional_headers=sent([cookie]))
    socket.send('{"type": "hello"}')
    assert close_of(socket)[0] == 4400


def test_only_a_post_from_our_own_page_is_answered(club):
    cookie = sent(keep(club, new_secret()))
    assert club.http.get(PATH, headers=cookie).status_code == 405
    assert club.http.post(PATH, headers=cookie).status_code == 403
    for origin in "http://127.0.0.1:1", "http://other.example", "null":
        for method in "POST", "OPTIONS":
            reply = club.http.request(method, PATH, headers=cookie | {"origin": origin})
            assert reply.status_code == 403
            assert "access-control-allow-origin" not in reply.headers


def test_a_planted_cookie_displaces_nobody_and_goes_at_the_next_visit(club):
    secret = new_secret()
    (own,), (planted,) = keep(club, secret), keep(club, new_secret())
    assert planted.key != own.key
    assert restored(club, own, planted) == secret
    removal, renewal = keep(club, secret, planted, own)
    assert (removal.key, removal["path"], removal["max-age"]) == (planted.key, PATH, "0")
    assert renewal == own


def test_servers_with_different_folders_leave_each_others_cookies_alone(club, tmp_path):
    secret, other_secret = new_secret(), new_secret()
    (cookie,) = keep(club, secret)
    with opened(tmp_path) as other:
        assert restored(other, cookie) is None
        (other_cookie,) = keep(other, other_secret, cookie)
        assert restored(other, cookie, other_cookie) == other_secret
    assert restored(club, other_cookie, cookie) == secret


@pytest.mark.parametrize("junk", [b"razz-", b"razz-zz=1", b"razz-00=00", b'razz-\xe9="\\351"; =;'])
def test_junk_among_the_cookies_is_passed_over(club, junk):
    secret = new_secret()
    own = sent(keep(club, secret))["cookie"].encode()
    assert restored(club, cookie=junk + b"; " + own) == secret


def test_a_malformed_secret_is_not_kept(club):
    reply = ask(club, [], authorization="Bearer short")
    assert reply.status_code == 400
    assert "set-cookie" not in reply.headers


def test_a_busy_server_still_gives_a_secret_back(open_club, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", (0, 0))
    secret = new_secret()
    with open_club() as club:
        assert club.request("GET", "/api/server").status_code == 429
        assert restored(club, *keep(club, secret)) == secret


def test_a_seal_opens_nothing_that_was_changed():
    chance = random.Random(0)
    for _ in range(200):
        seal, secret = Seal(chance.randbytes(32)), chance.randbytes(chance.randint(16, 64)).hex()
        tag, sealed = seal.close(secret)
        assert seal.open(tag, sealed) == secret
        both = bytearray.fromhex(tag + sealed)
        both[chance.randrange(len(both))] ^= 1 << chance.randrange(8)
        assert seal.open(both.hex()[: len(tag)], both.hex()[len(tag) :]) is None


def test_the_key_is_private_and_an_empty_one_is_replaced(tmp_path):
    file = tmp_path / KEY_FILE
    Seal.kept_in(tmp_path)
    assert sys.platform == "win32" or file.stat().st_mode & 0o077 == 0
    file.write_bytes(b"")
    assert Seal.kept_in(tmp_path).close("secret") != Seal(b"").close("secret")


def test_a_key_that_cannot_be_read_is_named(tmp_path):
    (tmp_path / KEY_FILE).mkdir()
    with pytest.raises(StorageError, match=r"can't open .*cookie\.key"):
        Seal.kept_in(tmp_path)
