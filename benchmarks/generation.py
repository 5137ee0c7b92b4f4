"""generate() beside mazelib, at 1001x1001."""

from functools import partial

from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from mazelib.generate.Division import Division
from mazelib.generate.Prims import Prims

from mazelab import generate
from searches import best_times

PEERS = {"backtracker": BacktrackingGenerator, "prim": Prims, "division": Division}

if __name__ == "__main__":
    print("| method | mazelab, s | mazelib, s | times as fast |\n|---|--:|--:|--:|")
    for method, peer in PEERS.items():
        ours, theirs = best_times(
            partial(generate, (1001, 1001), method=method, seed=1),
            peer(500, 500).generate,
            rounds=3,
        )
        print(f"| {method} | {ours:.3f} | {theirs:.2f} | {theirs / ours:.0f} |")
