"""These need only NumPy, so that they can also run with its newest version."""

import copy
import csv

import numpy as np
from numpy.testing import assert_allclose, assert_array_equal

from lifeplus import Ensemble, Ramp, World
from support import ASYNC, Case, command


class Ensembles(Case):
    def test_members_are_worlds(self):
        chances = np.linspace(0.3, 1, 20, dtype=np.float32)
        many = Ensemble(20, 33, 10, rule=ASYNC, knobs={"a": chances}, seed=7, fill=0.3)
        many.step(5)
        record = many.record(9, every=4)
        self.assertEqual((record.shape, many.generation, len(many)), ((2, 20, 10, 33), 14, 20))
        assert_array_equal(np.float32(many.knobs["a"]), chances)
        assert_array_equal(np.float32(many.chances[:, 0, 3]), chances)
        for i, chance in enumerate(chances):
            world = World(33, 10, rule=ASYNC, knobs={"a": chance}, seed=7 + i, fill=0.3)
            world.step(5)
            assert_array_equal(record[:, i], world.record(9, every=4))
            assert_array_equal(many.cells[i], world.cells)
            self.assertEqual(many.population[i], world.population)

    def test_cells_and_states_can_be_set(self):
        states = np.random.default_rng(1).integers(0, 4, (9, 6, 11))
        many = Ensemble(9, rule="B2/S3/C4=f", knobs={"f": Ramp({0: 1, 9: 0.5})}, cells=states, seed=1)
        assert_array_equal(many.cells, states)
        twins = copy.copy(many)
        assert_array_equal(many.record(6), twins.record(6))
        many.cells = 2 * (states[0] == 1) - 1
        assert_array_equal(many.cells[8], states[0] == 1)

    def test_a_file_gives_its_size(self):
        World(12, 7, seed=1).save("w.npz")
        self.assertEqual(Ensemble(3, file="w.npz").cells.shape, (3, 7, 12))

    def test_a_record_has_the_cells_after_each_stretch(self):
        world, twin = (World(21, 9, rule="async", seed=1) for _ in range(2))
        record = world.record(11, every=3)
        for frame in record:
            twin.step(3)
            assert_array_equal(frame, twin.cells)
        self.assertEqual((record.shape, record.dtype, world.generation), ((3, 9, 21), np.uint8, 11))
        self.assertEqual(world.record(2, every=5).shape, (0, 9, 21))
        self.assertEqual(world.series(0)["density"].shape, (0,))

    def test_a_series_is_the_command_lines(self):
        flags = "--size 48 --rule async --seed 5 --steps 120 --series s.csv --series-every 40 --measure all"
        command(f"run {flags}").check_returncode()
        with open("s.csv") as file:
            rows = list(csv.DictReader(file))[1:]
        one = World(48, rule="async", seed=5).series(120, every=40, measure="all")
        many = Ensemble(9, 48, rule="async", seed=3).series(120, every=40, measure=["all"])
        self.assertEqual(set(one), set(rows[0]))
        for name, column in one.items():
            assert_array_equal(many[name] if name == "generation" else many[name][:, 2], column)
            if name == "regime":
                self.assertEqual(list(column), [row[name] for row in rows])
            else:
                assert_allclose(column, [float(row[name] or "nan") for row in rows], rtol=1e-5)

    def test_what_cannot_fit_is_refused_at_once(self):
        for cells in World(1024), Ensemble(9, 32):
            self.assertRaisesRegex(MemoryError, "record", cells.record, 10**10)
            self.assertRaises(MemoryError, cells.series, 10**13)
            self.assertEqual(cells.generation, 0)
        self.assertRaises(MemoryError, Ensemble, 10**9, 1000)

    def test_bad_input_changes_nothing(self):
        many = Ensemble(3, 8, rule=ASYNC, knobs={"a": 0.5})
        for cause, call in (
            ("2 values, for 3 members", lambda: setattr(many, "knobs", {"a": [0.1, 0.2]})),
            ("member 2", lambda: setattr(many, "knobs", {"a": [0.1, 0.2, 3]})),
            (r"needs \(3, 8, 8\)", lambda: setattr(many, "cells", np.zeros((2, 8, 8)))),
            ("every", lambda: many.record(5, every=0)),
            ("unknown measure", lambda: many.series(5, measure="beauty")),
            ("give width and height", lambda: Ensemble(2, pattern="glider")),
            ("count", lambda: Ensemble(0, 8)),
            ("one color", lambda: Ensemble(2, 8, rule="Immigration")),
        ):
            self.assertRaisesRegex(ValueError, cause, call)
        self.assertEqual((many.knobs, many.generation), ({"a": 0.5}, 0))
        many.close()
        self.assertRaisesRegex(ValueError, "closed", many.step)
