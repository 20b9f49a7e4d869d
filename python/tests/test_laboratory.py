import csv
import json
import math

import numpy as np
import pandas

import lifeplus
from support import Case, command

PERCOLATION = "B1234=p/S1234=pV"


class Laboratory(Case):
    def test_critical_is_the_commands(self):
        flags = f"--rule {PERCOLATION} --vary p=0.2:0.6 --precision 0.02 --seed 1 --json"
        report = json.loads(command(f"critical {flags}").stdout)
        found = lifeplus.critical(PERCOLATION, vary={"p": (0.2, 0.6)}, precision=0.02, seed=1, plot="p.svg")
        self.assertLess(abs(found.value - 0.34457), 3 * found.error)
        self.assertEqual((found.seed, found.universality_class), (int(report.pop("seed")), report.pop("class")))
        exponents = report.pop("exponents")
        self.assertEqual({name: e.value for name, e in found.exponents.items()},
                         {name: e["value"] for name, e in exponents.items()})
        for name, value in report.items():
            if name != "notes":
                np.testing.assert_equal(getattr(found, name), math.nan if value is None else value)

    def test_discover_tells_of_a_shard_with_nothing_to_do(self):
        with self.assertWarnsRegex(lifeplus.Note, "nothing to do"):
            lifeplus.discover(40, seed=1, shard="2/2")

    def test_discover_is_the_commands(self):
        command("discover --tries 40 --seed 1 --near async --out finds.csv").check_returncode()
        finds = pandas.DataFrame(lifeplus.discover(40, seed=1, near="async", sheet="finds.png"))
        with open("finds.csv") as file:
            self.assertEqual(list(finds["rule"]), [row["rule"] for row in csv.DictReader(file)])
        self.assertEqual(lifeplus.World(8, rule=finds["rule"][0]).rule, finds["rule"][0])

    def test_a_fit_finds_a_known_law_and_doubts_a_wrong_one(self):
        x = np.linspace(0.31, 0.4, 12)
        y = 2 * (x - 0.3) ** 0.58 * (1 + np.random.default_rng(1).normal(0, 0.001, 12))
        for onset in 0.3, "free":
            law = lifeplus.fit(x, y, 0.001 * y, onset=onset)
            self.assertLess(abs(law.exponent - 0.58), 4 * law.error)
            self.assertAlmostEqual(law.onset, 0.3, places=2)
        wrong = lifeplus.fit(x, y, 0.001 * y)
        self.assertTrue(math.isnan(wrong.exponent) and wrong.doubt)
        law = lifeplus.fit([1, 2, 4, 8, 16], [3, 12, math.nan, 192, 1], within=(1, 8))
        self.assertEqual((round(law.exponent, 9), round(law.amplitude, 9), law.points), (2, 3, 3))
        self.assertRaisesRegex(ValueError, "one length", lifeplus.fit, [1, 2], [1])

    def test_a_sweep_returns_its_fits(self):
        found = lifeplus.sweep(PERCOLATION, knobs={"p": 0.34457}, size=128, fill=1, runs=8, warmup=0, steps=200,
                               times="log", fit=(20, 200), show="density", seed=1)
        self.assertEqual(len(found.fits), 1)
        self.assertAlmostEqual(found.fits[0].exponent, -0.45, delta=0.06)

    def test_errors_name_arguments(self):
        for call, words in (
            (lambda: lifeplus.critical(PERCOLATION, {}), 'as in rule="B3=a/S23,0145678=1-a" vary={"a": "0.85:0.95"}'),
            (lambda: lifeplus.critical(PERCOLATION, {"p": "0.2:0.6"}, time=-1), "time="),
            (lambda: lifeplus.critical("B3=a/S23,4=b", {"a": "0:1"}), "knobs"),
            (lambda: lifeplus.discover(shard="1/2"), "shard needs seed"),
            (lambda: lifeplus.discover(0), "tries="),
            (lambda: lifeplus.sweep(log="x"), "need plot"),
        ):
            with self.assertRaises(ValueError) as raised:
                call()
            self.assertIn(words, str(raised.exception))
            self.assertNotIn("--", str(raised.exception))
