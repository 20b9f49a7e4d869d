"""Times the package beside the command line and beside NumPy: scripts/test-python python/benchmark.py."""

import json
import subprocess
import time
from collections.abc import Callable

import numpy as np

import lifeplus

ROUNDS = 7  # the peers take turns, and the best time of each counts


def command(size: int, rule: str, steps: int) -> float:
    """Return the seconds that `lifeplus run` spends in its steps."""
    flags = [f"--size={size}", f"--rule={rule}", f"--steps={steps}", "--seed=1", "--json"]
    done = subprocess.run(["lifeplus", "run", *flags], capture_output=True, check=True)
    return float(json.loads(done.stdout)["seconds"])


def package(size: int, rule: str, steps: int, batch: int) -> float:
    with lifeplus.World(size, rule=rule, seed=1) as world:
        began = time.perf_counter()
        for _ in range(steps // batch):
            world.step(batch)
        return time.perf_counter() - began


def plain_numpy(count: int, size: int, chance: float, steps: int) -> float:
    random = np.random.default_rng(1)
    cells = (random.random((count, size, size)) < 0.5).astype(np.uint8)
    began = time.perf_counter()
    for _ in range(steps):
        columns = cells + np.roll(cells, 1, 1) + np.roll(cells, -1, 1)
        around = columns + np.roll(columns, 1, 2) + np.roll(columns, -1, 2) - cells
        alive = ((around == 3) | (cells == 1) & (around == 2)).view(np.uint8)
        cells = alive if chance == 1 else np.where(random.random(cells.shape, np.float32) < chance, alive, cells)
    return time.perf_counter() - began


def ensemble(chance: float, steps: int, batch: int) -> float:
    with lifeplus.Ensemble(200, 32, rule="async", knobs={"a": chance}, seed=1) as many:
        began = time.perf_counter()
        for _ in range(steps // batch):
            many.step(batch)
        return time.perf_counter() - began


def loop(also: Callable[[lifeplus.World, float], object]) -> float:
    """Return the seconds of a step of 64x64, with something else that is done before it."""
    values = np.linspace(0.6, 0.8, 2000).tolist()
    with lifeplus.World(64, rule="async", seed=1) as world:
        began = time.perf_counter()
        for value in values:
            also(world, value)
            world.step()
        return (time.perf_counter() - began) / len(values)


def best(*peers: Callable[[], float]) -> list[float]:
    return [min(times) for times in zip(*([peer() for peer in peers] for _ in range(ROUNDS)))]


def main() -> None:
    rule = "B3=0.5/S23,0145678=0.5"
    print(lifeplus.World(64).device)
    ours, theirs = best(lambda: package(2048, rule, 2000, 2000), lambda: command(2048, rule, 2000))
    print(f"2000 steps of 2048x2048 in one call: {ours / theirs:.3f} of the time of lifeplus run")
    ours, theirs = best(lambda: package(256, rule, 2000, 1) / 2000, lambda: command(256, rule, 2000) / 2000)
    print(f"single steps of 256x256: {1e6 * (ours - theirs):.1f} us more than its {1e6 * theirs:.1f} us")
    ours, theirs = best(lambda: package(1024, rule, 1000, 1000) / 1000, lambda: plain_numpy(1, 1024, 0.5, 20) / 20)
    print(f"asynchronous Life on 1024x1024: {theirs / ours:.0f} times as fast as NumPy")
    for chance in 0.7, 1:
        ours, single, theirs = best(lambda: ensemble(chance, 1000, 1000) / 1000, lambda: ensemble(chance, 200, 1) / 200,
                                    lambda: plain_numpy(200, 32, chance, 20) / 20)
        print(f"200 worlds of 32x32 at a={chance}: {theirs / ours:.0f} times as fast as NumPy, "
              f"and {theirs / single:.0f} with a call for each step")
    alone, read, turned = best(lambda: loop(lambda w, a: None), lambda: loop(lambda w, a: w.population),
                               lambda: loop(lambda w, a: setattr(w, "knobs", {"a": a})))
    print(f"a step of 64x64 takes {1e6 * alone:.1f} us; its population {1e6 * (read - alone):.1f} us more, "
          f"and a knob {1e6 * (turned - alone):.1f} us more")


if __name__ == "__main__":
    main()
