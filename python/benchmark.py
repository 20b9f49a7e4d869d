"""Times the package beside the command line and beside NumPy: scripts/test-python python/benchmark.py."""

import json
import subprocess
import time

import numpy as np

import lifeplus

ROUNDS = 7  # the peers take turns, and the best time of each counts


def command(size, rule, steps):
    """Return the seconds that `lifeplus run` spends in its steps."""
    flags = [f"--size={size}", f"--rule={rule}", f"--steps={steps}", "--seed=1", "--json"]
    return json.loads(subprocess.run(["lifeplus", "run", *flags], capture_output=True, check=True).stdout)["seconds"]


def package(size, rule, steps, batch):
    with lifeplus.World(size, rule=rule, seed=1) as world:
        began = time.perf_counter()
        for _ in range(steps // batch):
            world.step(batch)
        return time.perf_counter() - began


def plain_numpy(size, chance, steps):
    random = np.random.default_rng(1)
    cells = (random.random((size, size)) < 0.5).astype(np.uint8)
    began = time.perf_counter()
    for _ in range(steps):
        columns = cells + np.roll(cells, 1, 0) + np.roll(cells, -1, 0)
        count = columns + np.roll(columns, 1, 1) + np.roll(columns, -1, 1) - cells
        alive = (count == 3) | (cells == 1) & (count == 2)
        cells = np.where(random.random(cells.shape, np.float32) < chance, alive, cells)
    return time.perf_counter() - began


def best(*peers):
    return np.min([[peer() for peer in peers] for _ in range(ROUNDS)], axis=0)


def main():
    rule = "B3=0.5/S23,0145678=0.5"
    print(lifeplus.World(64).device)
    ours, theirs = best(lambda: package(2048, rule, 2000, 2000), lambda: command(2048, rule, 2000))
    print(f"2000 steps of 2048x2048 in one call: {ours / theirs:.3f} of the time of lifeplus run")
    ours, theirs = best(lambda: package(256, rule, 2000, 1) / 2000, lambda: command(256, rule, 2000) / 2000)
    print(f"single steps of 256x256: {1e6 * (ours - theirs):.1f} us more than its {1e6 * theirs:.1f} us")
    ours, theirs = best(lambda: package(1024, rule, 1000, 1000) / 1000, lambda: plain_numpy(1024, 0.5, 20) / 20)
    print(f"asynchronous Life on 1024x1024: {theirs / ours:.0f} times as fast as NumPy")


if __name__ == "__main__":
    main()
