import csv

from lifeplus import Across, Ramp, Up, World
from support import ROOT, Case


def flags_of(vector):
    if "flags" not in vector:
        return [(name, vector[name]) for name in "size edge rule seed fill colors generation steps".split()]
    words = vector["flags"].split()
    return [(flag.removeprefix("--"), text) for flag, text in zip(words[::2], words[1::2])]


def ramp(text):
    marks = (mark.split("@") for mark in text.split(","))
    return Ramp({int(generation): value for value, generation in marks})


SETTINGS = {
    "set": str,
    "across": lambda text: Across(*text.split(":")),
    "up": lambda text: Up(*text.split(":")),
    "ramp": ramp,
}


def arguments_of(vector):
    arguments = {"knobs": {}}
    for flag, text in flags_of(vector):
        if flag in SETTINGS:
            name, setting = text.split("=")
            arguments["knobs"][name] = SETTINGS[flag](setting)
        elif flag == "size":
            arguments.update(zip(("width", "height"), map(int, text.split("x"))))
        else:
            arguments[flag] = int(text) if flag in ("seed", "colors", "generation", "steps") else text
    return arguments


def vectors():
    for path in sorted(ROOT.glob("internal/engine/enginetest/testdata/*.tsv")):
        yield from csv.DictReader(path.read_text().splitlines(), delimiter="\t")


class Vectors(Case):
    def check(self, vector, engine):
        arguments = arguments_of(vector)
        steps = arguments.pop("steps")
        with self.subTest(vector=vector), World(**arguments, ages=True, engine=engine) as world:
            world.step(steps)
            self.assertTrue(world.engine.startswith(engine))
            self.assertEqual(world.population, int(vector["population"]))
            self.assertEqual(world.digest, vector["digest"])
            self.assertEqual(world.age_digest, vector["age_digest"])
            self.assertEqual(world.color_digest or "-", vector.get("color_digest", "-"))

    def test_all_on_the_cpu(self):
        known = list(vectors())
        self.assertGreater(len(known), 30)
        for vector in known:
            self.check(vector, "cpu")

    def test_one_through_opengl(self):
        self.check(next(vector for vector in vectors() if vector.get("steps") == "1"), "gpu")
