import json

import pytest
from distributed import LocalCluster

from razz import Rules
from razz.bots.match.batches import run_match
from tests.cli.running import razz_process

MY_BOTS = """
import random

def moody(view):
    print("thinking")
    return random.choice(view.legal.actions)

def crashes(view):
    return view.legal.passive if view.street < 4 else 1 / 0

def cheats(view):
    return "fold"
"""


@pytest.fixture
def match(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(MY_BOTS)
    monkeypatch.chdir(tmp_path)
    return lambda *args: razz_process("match", *args, "--seed", 1)


def test_a_seed_gives_the_same_result_on_any_number_of_workers(match):
    args = "book", "mine:moody", "random", "--hands", 1100, "--json"
    one, two = (json.loads(match(*args, "--workers", workers)[1]) for workers in (1, 2))
    assert one == two
    assert (one["hands"], one["bots"][1]["name"]) == (1101, "mine:moody")
    assert one["bots"][0]["big_bets_per_100"] > one["bots"][0]["margin"] > 0


@pytest.mark.parametrize(("name", "cause"), [("crashes", "ZeroDivision"), ("cheats", "illegally")])
def test_a_faulty_bot_is_named_with_a_hand_that_reproduces_it(match, name, cause):
    code, out, err = match("caller", f"mine:{name}", "--hands", 1200)
    assert (code, out) == (2, "")
    assert err.startswith(f"razz: mine:{name} ")
    assert cause in err
    assert "Traceback" not in err
    scope = {}
    exec(MY_BOTS + err.partition("\n\n")[2], scope)
    if name == "crashes":
        with pytest.raises(ZeroDivisionError):
            scope[name](scope["view"])
    else:
        assert scope[name](scope["view"]) not in scope["view"].legal


@pytest.mark.parametrize(
    ("bots", "cause"),
    [(["book"], "2 to 8"), (["book", "shark"], "unknown bot"), (["book", "mine:x"], "can't load")],
)
def test_a_match_that_cannot_start_says_why(match, bots, cause):
    code, _, err = match(*bots)
    assert code == 2
    assert cause in err


def test_a_local_dask_cluster_gives_the_same_result():
    args = ["book", "random"], Rules()
    options = {"n_workers": 1, "threads_per_worker": 2, "host": "127.0.0.1"}
    with LocalCluster(dashboard_address=None, **options) as cluster:
        there = run_match(*args, hands=1500, seed=2, cluster=cluster.scheduler_address)
    assert there == run_match(*args, hands=1500, seed=2, workers=1)


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("mine.py:moody", "mine:moody"),
        ("leaves:bot", "SystemExit"),
        ("no.npz", "can't read no.npz"),
    ],
)
def test_a_bot_that_cannot_be_loaded_says_why(match, tmp_path, name, says):
    (tmp_path / "leaves.py").write_text("raise SystemExit(0)")
    code, _, err = match(name, "book")
    assert code
    assert says in err
