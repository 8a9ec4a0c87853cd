#!/usr/bin/env python3
"""Prints how many rolls a second crapssim plays of the Iron Cross, for the craps-lab benchmark.

Needs `pip install crapssim==0.4.1`. The sessions are the benchmark's: 1,000 rolls, a unit of 10.
"""

import time

import crapssim  # type: ignore[import-not-found, import-untyped, unused-ignore]

SESSIONS = 40
ROLLS = 1000


def main() -> None:
    start = time.perf_counter()
    for seed in range(SESSIONS):
        table = crapssim.Table(seed=seed)
        table.add_player(bankroll=100_000, strategy=crapssim.strategy.examples.IronCross(10))
        table.run(max_rolls=ROLLS, verbose=False)
    print(SESSIONS * ROLLS / (time.perf_counter() - start))


if __name__ == "__main__":
    main()
