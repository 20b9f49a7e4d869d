import copy
import hashlib
import html
import io
import json
import os
import pickle
import re
from pathlib import Path

import matplotlib.image
import numpy as np
from numpy.testing import assert_array_equal

from lifeplus import Across, Note, Ramp, Up, World, sweep
from support import ASYNC, ROOT, Case, command


class Worlds(Case):
    def test_show_gives_a_page_that_opens_as_the_world(self):
        world = World(64, rule="async", seed=(1 << 64) - 1)
        world.step(5)
        frame = world.show(palette="ember")._repr_html_()
        self.assertIn('sandbox="allow-scripts', frame)
        Path("shown.html").write_text(html.unescape(re.search('srcdoc="([^"]*)"></iframe>$', frame)[1]), "utf-8")
        world.save("saved.html", palette="ember")
        self.assertEqual(Path("shown.html").read_bytes(), Path("saved.html").read_bytes())
        twin = World(file="shown.html")
        for each in world, twin:
            each.step(5)
        self.assertEqual((twin.digest, twin.seed), (world.digest, world.seed))
        self.assertRaisesRegex(ValueError, "too large for a web page", World(8192).show)

    def test_states(self):
        world = World(cells=[[0, 1, 2], [3, 0, 0]], rule="B/S/C4")
        self.assertEqual((world.population, world.fading), (1, 2))
        world.step()
        assert_array_equal(world.cells, [[0, 2, 3], [0, 0, 0]])
        self.assertEqual(world.state_digest, hashlib.sha256(world.cells.tobytes()).hexdigest())
        twin = world.copy()
        twin.write(twin.read(1, 0, 2, 2), 1, 0)
        twin.save("states.npy")
        assert_array_equal(np.load("states.npy"), world.cells)
        self.assertEqual(World(file="states.npy").state_digest, world.state_digest)
        for wrong in 4, -2, 0.5:
            with self.assertRaisesRegex(ValueError, f"the value {wrong}"):
                world.cells = np.full((2, 3), wrong)
        with self.assertRaisesRegex(ValueError, "only 2 states"):
            world.save("world.cells")
        world.rule = "B/S/C3"
        assert_array_equal(world.cells, [[0, 2, 0], [0, 0, 0]])
        world.cells = np.asfortranarray([[2, 1, 0], [0, 2.0, 1]])
        assert_array_equal(world.cells, [[2, 1, 0], [0, 2, 1]])
        world.rule = "Life"
        assert_array_equal(world.cells, [[0, 1, 0], [0, 0, 1]])
        self.assertEqual((world.population, world.fading, world.state_digest), (2, 0, None))

    def test_is_the_command_lines(self):
        flags = f"--size 70x45 --rule {ASYNC} --set a=0.7 --seed 1 --fill 0.37 --colors 2 --ages --steps 30"
        report = json.loads(command(f"run {flags} --json --out w.npy").stdout)
        world = World(70, 45, rule=ASYNC, knobs={"a": np.float32(0.7)}, seed=1, fill=0.37, colors=2, ages=True)
        world.step(30)
        for name in "width height edge rule family generation population digest color_digest age_digest".split():
            self.assertEqual(getattr(world, name), report[name], name)
        assert_array_equal(world.colors, np.load("w.npy"))
        assert_array_equal(world.cells, np.load("w.npy") > 0)
        self.assertEqual(world.cells.dtype, np.uint8)
        self.assertEqual(hashlib.sha256(world.ages).hexdigest(), report["age_digest"])

    def test_starts_from_any_array(self):
        cells = np.random.default_rng(1).integers(0, 2, (13, 21))
        for array in cells, cells.T, cells[::-2, ::3], cells > 0, cells / 1, 256 * cells, cells.tolist():
            assert_array_equal(World(cells=array).cells, np.asarray(array) != 0)
        for spins in 2 * cells - 1, 2.0 * cells - 1, np.int8(2 * cells - 1):
            assert_array_equal(World(cells=spins).cells, cells)
            assert_array_equal(World(cells=spins, rule="B2/S/C3").cells, cells)
        self.assertEqual(World(cells=np.full((2, 2), -1)).population, 0)
        for array in cells / 4, cells - 1, np.full((2, 2), np.nan), np.full((2, 2), np.inf), [[0, 1, 2]], [[-1, 0, 1]]:
            self.assertRaisesRegex(ValueError, "array > 0", World, cells=array)
        assert_array_equal(World(cells=[[0, 1, 2]], colors=2).colors, [[0, 1, 2]])

    def test_a_rule_as_an_array(self):
        chances = np.zeros((2, 9), np.float32)
        chances[0, 3], chances[1, 2:5] = 0.3, (1, 1, 0.7)
        world = World(16, rule=chances)
        self.assertEqual(world.rule, "B3=0.3/S23,4=0.7")
        assert_array_equal(np.float32(world.chances), chances)
        world.rule = "B2/S34/C3H"
        world.chances = chances > 0.5
        self.assertEqual(world.rule, "B/S234/C3H")
        self.assertEqual(World(16, rule="async").chances[1, 0], 0.3)
        for wrong, cause in (chances.T, "9, 2"), (2 * chances, "survival with 2"), ([[1], [1, 2]], "shape"):
            self.assertRaisesRegex(ValueError, cause, World, 16, rule=wrong)
        self.assertRaisesRegex(ValueError, "arrangement", getattr, World(16, rule="B2-a/S12"), "chances")

    def test_a_knob_turned_at_each_step_is_a_ramp(self):
        marks = {generation: generation / 10 for generation in range(11)}
        turned, ramped = (World(40, rule=ASYNC, seed=1, knobs={"a": setting}) for setting in (0, Ramp(marks)))
        for value in marks.values():
            turned.knobs = {"a": np.float64(value)}
            turned.step()
        ramped.step(11)
        self.assertEqual((turned.digest, turned.generation), (ramped.digest, 11))
        for wrong in {"a": 1.5}, {"b": 0.5}, {"a": float("nan")}, {"a=1 a": 1}:
            self.assertRaises(ValueError, setattr, turned, "knobs", wrong)
        self.assertEqual(turned.knobs, {"a": 1})

    def test_errors_name_arguments(self):
        for arguments, words in (
            ({"rule": "B3=a/S23"}, 'add knobs={"a": 0.5}, or Across, Up or Ramp'),
            ({"knobs": {"a": Across(0, 1)}}, 'knobs={"a": Across(0, 1)}: the rule B3/S23 has no knobs'),
            ({"knobs": {"a": Ramp({0: 1, 5: 0.5})}}, 'knobs={"a": Ramp({0: 1, 5: 0.5})}:'),
            ({"pattern": "glider", "fill": 0.5}, "fill"),
            ({"file": "my--size.rle"}, "my--size.rle"),
        ):
            with self.assertRaises((ValueError, OSError)) as raised:
                World(16, **arguments)
            self.assertIn(words, str(raised.exception))
            self.assertNotIn(" --", " " + str(raised.exception))

    def test_a_preset_has_its_knobs(self):
        world = World(16, rule="async")
        self.assertEqual(world.knobs, {"a": 0.7})
        world.knobs = {"a": 0.2}
        self.assertEqual(world.rule, "B3=0.2/S23,0145678=0.8")
        self.assertRaises(AttributeError, setattr, world, "rules", "B36/S23")

    def test_a_glider_moves_down_and_right(self):
        world = World(20, 10, fill=0)
        glider = [[0, 1, 0], [0, 0, 1], [1, 1, 1]]
        world.write(glider, x=9, y=2)
        world.step(4)
        assert_array_equal(world.read(10, 3, 3, 3), glider)
        self.assertEqual(world.population, 5)

    def test_an_edit_spares_other_cells_ages_and_colors(self):
        world = World(33, 9, seed=1, colors=2, ages=True)
        world.step(3)
        cells, colors, ages = world.cells.copy(), world.colors.copy(), world.ages.copy()
        cells[0] = colors[0] = ages[0] = 0
        world.cells = cells
        assert_array_equal(world.colors, colors)
        assert_array_equal(world.ages, ages)
        world.write([[1, 2]])
        assert_array_equal(world.colors[0, :3], [1, 2, 0])
        with self.assertRaisesRegex(ValueError, "read-only"):
            world.cells[0, 0] = 0

    def test_knobs_read_back(self):
        knobs = {"a": 0.25, "b": Across(0, 1), "c": Up(1, 0.5), "d": Ramp({0: 0, 10: 1})}
        world = World(64, rule="B3=a,4=b/S2=c,3=d", knobs=knobs)
        world.step(10)
        world.knobs = {"a": 1}
        self.assertEqual(world.knobs, {**knobs, "a": 1})
        self.assertEqual(world.knob_values, {"a": 1, "d": 1})
        world.rule = "23/36"
        self.assertEqual((world.rule, world.family, world.knobs), ("B36/S23", None, {}))

    def test_saves_every_format(self):
        world = World(40, 30, seed=1)
        for name in "w.npz", "w.rle", "w.rle.gz", "w.cells", "w.npy", Path("w.png"), b"\xff.npz":
            world.save(name)
            self.assertEqual(World(40, 30, file=name).digest, world.digest, name)
        for name in "w.gif", "w.mp4":
            world.film(name, 4, every=2, scale=2, region=(0, 0, 16, 16))
            self.assertGreater(os.path.getsize(name), 100)
        self.assertEqual(world.generation, 8)

    def test_shows_in_a_notebook(self):
        for size, shape in ((64, 32), (256, 512)), ((4096, 64), (16, 1024)):
            picture = matplotlib.image.imread(io.BytesIO(World(*size)._repr_png_()))
            self.assertEqual(picture.shape[:2], shape)

    def test_a_copy_has_the_same_future(self):
        world = World(64, rule="async")
        twin = copy.deepcopy(world)
        world.step(9)
        twin.step(9)
        self.assertEqual((twin.generation, twin.digest), (9, world.digest))

    def test_warns_at_the_edge(self):
        with self.assertWarnsRegex(Note, "dead edge") as warned:
            World(32, pattern="glider").step(200)
        self.assertEqual(warned.filename, __file__)

    def test_the_manuals_examples_run(self):
        examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/programs.md").read_text(), re.DOTALL)
        found = self.script("\n".join([*examples, "print(*mean[-1])"]), MPLBACKEND="agg")
        *restless, quiet = map(float, found.split())
        self.assertTrue(min(restless) > 0.1 and quiet < 0.02, found)
        self.assertTrue(Path("damage.png").exists())


class Errors(Case):
    def test_have_the_command_lines_message(self):
        Path("bad.rle").write_text("x = 3, y = 3\n3o$?!")
        for error, flags, arguments in [
            (ValueError, "--rule B9", {"rule": "B9"}),
            (ValueError, f"--rule {ASYNC}", {"rule": ASYNC}),
            (ValueError, "--fill 2", {"fill": 2}),
            (ValueError, "--size 0", {"width": 0}),
            (ValueError, "--pattern nothing", {"pattern": "nothing"}),
            (ValueError, "bad.rle", {"file": "bad.rle"}),
            (FileNotFoundError, "missing.rle", {"file": "missing.rle"}),
            (OSError, "./", {"file": "./"}),
        ]:
            with self.subTest(flags), self.assertRaises(error) as raised:
                World(**arguments)
            self.assertIn(raised.exception.args[-1].split("knobs={")[0], command(f"run --steps 1 {flags}").stderr)

    def test_too_large(self):
        with self.assertRaisesRegex(MemoryError, "too large"):
            World(1 << 24, engine="cpu")
        with self.assertRaisesRegex(MemoryError, "too large"):
            sweep(size=1 << 24, engine="cpu")

    def test_odd_arguments_raise_and_change_nothing(self):
        world = World(9, 7, seed=1)
        before = world.digest, world.rule, world.generation
        calls = [
            world.step, world.write, world.set_rule, world.save,
            lambda odd: world.read(odd, 0, 1, 1), lambda odd: world.read(0, 0, 1, odd),
            lambda odd: world.write([[1]], 0, odd), lambda odd: world.film("w.gif", odd),
            lambda odd: world.save("w.png", scale=odd), lambda odd: world.save("w.png", region=odd),
            lambda odd: setattr(world, "cells", odd), lambda odd: setattr(world, "knobs", odd),
            lambda odd: sweep(vary=odd), lambda odd: sweep(runs=odd), lambda odd: sweep(file=odd),
        ]
        for name in "width rule knobs fill patch cells file pattern edge colors generation engine".split():
            calls.append(lambda odd, name=name: World(**{name: odd}))
        odd_values = -1, 1 << 64, 1.5, float("nan"), "\0", "\ud800", b"\xff", [1, 2, 3], np.ones((9, 9, 1)), object()
        for number, call in enumerate(calls):
            for odd in odd_values:
                with self.subTest(call=number, odd=odd), self.assertRaises((ValueError, OSError)):
                    call(odd)
        for shape in (9, 7), (0, 0), (7, 10):
            with self.assertRaisesRegex(ValueError, "shape"):
                world.cells = np.ones(shape)
        self.assertRaisesRegex(ValueError, "ages=True", lambda: world.ages)
        self.assertRaisesRegex(TypeError, "npz", pickle.dumps, world)
        self.assertEqual((world.digest, world.rule, world.generation), before)

    def test_a_closed_world(self):
        with World(8) as world:
            pass
        world.close()
        for use in world.step, world.copy, lambda: world.cells, lambda: world.digest, lambda: world.write([[1]]):
            self.assertRaisesRegex(ValueError, "closed", use)
        self.assertEqual(repr(world), "<World 8x8, closed>")
