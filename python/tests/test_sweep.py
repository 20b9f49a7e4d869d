import csv
import re
import warnings
from pathlib import Path

import numpy as np
import pandas

from lifeplus import Note, World, sweep
from support import ASYNC, Case, command


class Sweeps(Case):
    def setUp(self):
        super().setUp()
        warnings.simplefilter("ignore", Note)

    def test_has_the_command_lines_tables(self):
        flags = "--size 16,32 --runs 3 --warmup 20 --steps 20 --seed 1 --times 1,10 --series series.csv --out rows.csv"
        command(f"sweep --rule {ASYNC} --vary a=0.5,0.75,1 {flags}").check_returncode()
        found = sweep(ASYNC, {"a": np.linspace(0.5, 1, 3)}, size=[16, 32], runs=3, warmup=20, steps=20, seed=1,
                      times=[1, 10])
        for columns, path in (found, "rows-summary.csv"), (found.rows, "rows.csv"), (found.series, "series.csv"):
            pandas.testing.assert_frame_equal(pandas.DataFrame(columns), pandas.read_csv(path))

    def test_takes_numpys_ranges_and_pairs_for_sizes(self):
        found = sweep(ASYNC, {"a": np.arange(0.5, 1.01, 0.05)}, size=[(16, 8)], patch=(8, 4), warmup=0, steps=1)
        self.assertEqual(list(found["a"]), [n / 100 for n in range(50, 101, 5)])
        self.assertEqual((found["width"][0], found["height"][0]), (16, 8))
        self.assertIn("patch of 8x4", found.rows["sweep_rule"][0])

    def test_takes_every_flag_of_the_command(self):
        flags = dict(
            set="b=1", size=[8, 16], edge="dead", fill=0.3, runs=2, warmup=32, steps=8, seed=1, measure="stripes",
            samples=2, times=[1, 2], patch=4, shard="1/1", engine="cpu", batch=3, device="", summary="s.csv",
            series="t.csv", plot="p.svg", show="binder", log="none", collapse=[0.7, 1],
        )
        rule = "B3=a/S23,4=(1-b)"
        words = " ".join(f"--{name}={','.join(map(str, np.ravel(value)))}" for name, value in flags.items())
        command(f"sweep --rule {rule} --vary a=0.5,1 --out want.csv {words}").check_returncode()
        want = {name: Path(name).read_bytes() for name in ("want.csv", "s.csv", "t.csv", "p.svg")}
        for name in want:
            Path(name).unlink()
        sweep(rule, {"a": [0.5, 1]}, out="want.csv", **flags)
        self.assertEqual({name: Path(name).read_bytes() for name in want}, want)
        sweep(pattern="glider", size=[8, 16], fit="all", warmup=0, steps=1)
        listed = set(re.findall(r"^ +(?:-\w, )?--(\w+)", command("sweep --help").stdout.split("Flags:")[1], re.M))
        self.assertEqual(listed - set(flags), {"rule", "vary", "out", "pattern", "fit", "help", "ramp", "onset",
                                               "slopes", "crossings"})
        self.assertRaises(ValueError, sweep, beauty=1)

    def test_a_row_can_be_replayed(self):
        rows = sweep(ASYNC, knobs={"a": 0.6}, size=32, runs=8, warmup=9, steps=1, seed=1).rows
        for row in pandas.DataFrame(rows).itertuples():
            world = World(row.width, rule=row.rule, seed=row.seed, fill=row.fill)
            world.step(10)
            self.assertAlmostEqual(world.cells.mean(), row.density, places=5)

    def test_resumes_a_file_that_a_spreadsheet_has_saved(self):
        flags = {"vary": {"fill": [0.2, 0.5]}, "size": 16, "warmup": 5, "steps": 5, "out": "rows.csv"}
        first = pandas.DataFrame(sweep(**flags).rows)
        rows = list(csv.reader(Path("rows.csv").read_text().splitlines()))
        for kept in rows, rows[:-2]:
            with open("rows.csv", "w", newline="", encoding="utf-8-sig") as file:
                csv.writer(file, delimiter=";").writerows(kept)
            pandas.testing.assert_frame_equal(pandas.DataFrame(sweep(**flags).rows), first)

    def test_warns_of_a_short_run(self):
        with self.assertWarns(Note):
            sweep(size=64, runs=8, warmup=0, steps=100, seed=1)
