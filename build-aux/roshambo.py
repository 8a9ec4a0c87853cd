#!/usr/bin/env python3
"""Plays Mastermind against the 43 bots of the RoShamBo programming competitions.

Needs `pip install open_spiel`. Each match is 1,000 throws through `parlor replay -`, and is
scored as Mastermind's wins minus its losses.
"""

import argparse
import ctypes
import json
import statistics
import subprocess
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import pyspiel  # type: ignore[import-not-found, unused-ignore]

GESTURES = ["rock", "paper", "scissors"]
THROWS = 1000


def play_match(parlor: str, bot_name: str, seed: int) -> int:
    # The bots draw from the C library's generator.
    ctypes.CDLL(None).srandom(seed)
    bot = pyspiel.make_roshambo_bot(0, bot_name, THROWS)
    game = f"repeated_game(stage_game=matrix_rps(),num_repetitions={THROWS})"
    match = pyspiel.load_game(game).new_initial_state()
    pipe = subprocess.PIPE
    with subprocess.Popen([parlor, "replay", "-"], stdin=pipe, stdout=pipe, text=True) as replay:

        def ask(line: dict[str, Any]) -> Any:
            assert replay.stdin and replay.stdout
            print(json.dumps(line), file=replay.stdin, flush=True)
            return json.loads(replay.stdout.readline())

        setup = {"opponent": "mastermind"}
        answer = ask({"parlor": 1, "game": "rock-paper-scissors", "seed": seed, "setup": setup})
        for _ in range(THROWS):
            throw = bot.step(match)
            answer = ask({"do": "throw", "player": GESTURES[throw]})
            match.apply_actions([throw, GESTURES.index(answer["move"]["computer"])])
    return int(answer["state"]["losses"] - answer["state"]["wins"])


def play_bot(parlor: str, first_seed: int, matches: int, bot_name: str) -> list[int]:
    return [play_match(parlor, bot_name, first_seed + match) for match in range(matches)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parlor", default="target/release/parlor")
    parser.add_argument("--matches", type=int, default=10, help="against each bot")
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first match")
    parser.add_argument("--jobs", type=int, default=None)
    parser.add_argument("bots", nargs="*", help="all of them, if none is named")
    options = parser.parse_args()
    names = options.bots or sorted(pyspiel.roshambo_bot_names())
    play = partial(play_bot, options.parlor, options.seed, options.matches)
    with ProcessPoolExecutor(options.jobs) as pool:
        means = dict(zip(names, map(statistics.fmean, pool.map(play, names)), strict=True))
    for name, mean in sorted(means.items(), key=lambda entry: -entry[1]):
        print(f"{name:20} {mean:7.1f}")
    print(f"{'mean':20} {statistics.fmean(means.values()):7.1f}")


if __name__ == "__main__":
    main()
