import pytest

from razz.club import passphrases
from razz.table import Refused


def test_a_passphrase_is_hashed_with_scrypt_and_matches_from_any_keyboard():
    hashed = passphrases.hash_passphrase("zoë's green lamp")
    assert hashed.startswith("scrypt$32768$8$3$")
    assert passphrases.matches(" zoe\u0308\u2019s  green lamp ", hashed)


def test_each_hash_has_its_own_salt_and_cost(monkeypatch):
    monkeypatch.setattr(passphrases, "COST", (2, 1, 1))
    hashes = {passphrases.hash_passphrase("green lamp") for _ in range(2)}
    monkeypatch.undo()
    assert [passphrases.matches("green lamp", hashed) for hashed in hashes] == [True, True]
    assert not any(passphrases.matches("Green lamp", hashed) for hashed in hashes)


@pytest.mark.parametrize(
    "weak", ["short", "x y" * 100, "aaaaaaaaaaaa", "1234567890", "Password123", "benedict razz"]
)
def test_a_weak_passphrase_is_refused(weak):
    with pytest.raises(Refused, match=r"needs 10 to 200|too easy"):
        passphrases.check_strength(weak, "Benedict")
