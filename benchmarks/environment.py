"""The PettingZoo environment beside OpenSpiel's Razz, which wraps PokerKit."""

import random
import time

import numpy as np
import pyspiel
from open_spiel.python.games import pokerkit_wrapper  # noqa: F401 (it registers the game)

from razz.bots.environment import RazzEnv


def ours(players: int, hands: int) -> int:
    """Play at random, with an observation for each decision, and count the decisions."""
    env, decisions = RazzEnv(players), 0
    for _ in range(hands):
        env.reset()
        for _ in env.agent_iter():
            seen, _, is_over, *_ = env.last()
            env.step(None if is_over else random.choice(np.flatnonzero(seen["action_mask"])))
            decisions += not is_over
    return decisions


def theirs(players: int, hands: int) -> int:
    stakes = {"antes": " ".join("1" * players), "bring_in": 3, "small_bet": 10, "big_bet": 20}
    table = {"num_players": players, "stack_sizes": " ".join(["2000"] * players)}
    game = pyspiel.load_game(
        "python_pokerkit_wrapper", {"variant": "FixedLimitRazz"} | stakes | table
    )
    decisions = 0
    for _ in range(hands):
        state = game.new_initial_state()
        while not state.is_terminal():
            if not state.is_chance_node():
                state.observation_string()
                decisions += 1
            state.apply_action(random.choice(state.legal_actions()))
    return decisions


def main() -> None:
    for players in 2, 6:
        rates = []
        for play, hands in (ours, 4000), (theirs, 100):
            start = time.process_time()
            rates.append(play(players, hands) / (time.process_time() - start))
        us, them = rates
        print(f"{players} players: {us:,.0f} and {them:,.0f} decisions a second, {us / them:.1f}x")


if __name__ == "__main__":
    main()
