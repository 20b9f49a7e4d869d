import csv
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
