import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from razz import IllegalAction, Rules
from razz.bots.environment import CALL, FOLD, RazzEnv, encode

# PettingZoo warns of any observation with an action mask, unless the environment is its own.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
TABLES = [(2, Rules()), (8, Rules(game="deuce-to-seven")), (3, Rules(betting="pot-limit"))]


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_it_passes_pettingzoos_own_tests(players, rules):
    api_test(RazzEnv(players, rules), num_cycles=200)
    seed_test(lambda: RazzEnv(players, rules), num_cycles=50)


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_masked_play_stays_in_its_spaces_and_sums_to_zero(players, rules):
    env, rng, moved = RazzEnv(players, rules, stack=60), np.random.default_rng(1), 0
    for episode in range(40):
        env.reset(seed=episode)
        rewards = []
        for agent in env.agent_iter():
            seen, reward, is_over, *_ = env.last()
            assert env.observation_space(agent).contains(seen)
            rewards += [reward] * is_over
            env.step(None if is_over else rng.choice(np.flatnonzero(seen["action_mask"])))
        assert (len(rewards), sum(rewards)) == (players, pytest.approx(0))
        moved += any(rewards)
    assert moved > 30


def test_a_seed_fixes_the_hands_that_follow_and_they_differ():
    def deals(env):
        env.reset(seed=4)
        first = env.view("player_0").cards
        env.reset()
        return first, env.view("player_0").cards

    first, second = deals(RazzEnv())
    assert (first, second) == deals(RazzEnv())
    assert first != second


def test_an_observation_holds_only_its_own_down_cards():
    env = RazzEnv(3)
    env.reset(seed=1)
    numbers = env.observe("player_1")["observation"]
    assert (numbers == encode(env.view("player_1"))).all()
    assert numbers[:52].sum() == 2


@pytest.mark.parametrize("action", [FOLD, 3, -1, None])
def test_a_masked_action_is_refused_and_changes_nothing(action):
    env = RazzEnv()
    env.reset(seed=1)
    with pytest.raises(IllegalAction, match="bring in"):
        env.step(action)
    env.step(CALL)
    assert env.render().endswith("brings in for 3")
