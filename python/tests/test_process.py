"""Signals, forks, threads and memory, each in a process of its own."""

import re
import subprocess
import sys
from pathlib import Path

import lifeplus
from support import Case, command

INTERRUPT = """
import os, signal, threading, time, lifeplus
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts without it

def interrupted(work, ready):
    def interrupt():  # it gets its turn only if the GIL is released
        while not ready():
            time.sleep(0.01)
        os.kill(os.getpid(), signal.SIGINT)
    try:
        threading.Thread(target=interrupt).start()
        work()
    except KeyboardInterrupt:
        return True
"""


class Processes(Case):
    def test_ctrl_c_leaves_the_world_whole(self):
        self.script(INTERRUPT + """
world, twin = (lifeplus.World(256, rule="async", seed=1) for _ in range(2))
assert interrupted(lambda: world.step(1 << 50), lambda: world.generation > 0)
lifeplus.World(8).film("w.gif", 2)
assert interrupted(lambda: world.film("w.gif", 1 << 50, every=1000), lambda: len(os.listdir()) > 2)
assert len(os.listdir()) == 3 and "before" in sorted(os.listdir())[1]
twin.step(world.generation)
assert world.digest == twin.digest
""")

    def test_ctrl_c_stops_a_sweep(self):
        self.script(INTERRUPT + """
assert interrupted(lambda: lifeplus.sweep("async", warmup=1 << 40, out="s.csv"), lambda: os.path.exists("s.csv"))
""")

    def test_a_long_call_shows_progress_and_resumes_after_ctrl_c(self):
        self.script(INTERRUPT + """
import contextlib, glob, io, tempfile
tempfile.tempdir = os.getcwd()
shown = io.StringIO()
with contextlib.redirect_stderr(shown):
    assert interrupted(lambda: lifeplus.discover(100_000), lambda: "found" in shown.getvalue())
    [kept] = glob.glob("*/finds.csv")
    plan = open(kept).readline().split("lifeplus-finds")[1].split("strands")[0]
    shown.truncate(0)
    assert interrupted(lambda: lifeplus.discover(100_000), lambda: "found" in shown.getvalue())
assert glob.glob("*/finds.csv") == [kept] and plan in open(kept).readline()  # which has the fresh seed
""")

    def test_ctrl_c_leaves_an_ensemble_whole(self):
        self.script(INTERRUPT + """
many, twins = (lifeplus.Ensemble(40, 32, rule="async", seed=1) for _ in range(2))
assert interrupted(lambda: many.step(1 << 50), lambda: many.generation > 0)
twins.step(many.generation)
assert (many.cells == twins.cells).all()
""")

    def test_mypy_sees_the_types(self):
        Path("use.py").write_text("import lifeplus\nx: str = lifeplus.critical('', {}).value\n"
                                  "y: str = lifeplus.Ensemble(2, 8).record(1).ndim\n")
        found = subprocess.run([sys.executable, "-m", "mypy", "use.py"], capture_output=True, text=True).stdout
        self.assertEqual(re.findall(r'expression has type "(\w+)"', found), ["float", "int"], found)

    def test_the_version_is_the_programs(self):
        self.assertRegex(lifeplus.__version__, r"^\d+\.\d+\.\d+$")
        self.assertIn(lifeplus.__version__, command("--version").stdout)

    def test_closing_stops_another_threads_steps(self):
        self.assertIn("closed", self.script("""
            import concurrent.futures, lifeplus
            world = lifeplus.World(256, rule="async")
            stepping = concurrent.futures.ThreadPoolExecutor().submit(world.step, 1 << 50)
            while world.generation == 0:
                assert world.cells.any()
            world.close()
            print(stepping.exception())
        """))

    def test_workers(self):
        before, spawned, forked = self.script("""
            import multiprocessing, lifeplus

            def digest(seed):
                return lifeplus.World(32, seed=seed, engine="cpu").digest

            def in_worker(method):
                with multiprocessing.get_context(method).Pool(1) as pool:
                    try:
                        return pool.apply(digest, [1]) == digest(1)
                    except RuntimeError as error:
                        return error

            if __name__ == "__main__":
                print(in_worker("fork"), in_worker("spawn"), in_worker("fork"), sep="\\n")
        """).splitlines()
        self.assertEqual((before, spawned), ("True", "True"))
        self.assertIn("spawn", forked)

    def test_a_forked_child_can_drop_its_parents_world(self):
        self.script("""
            import os, lifeplus
            world = lifeplus.World(32)
            if os.fork():
                assert os.wait()[1] == 0
                world.step()
            del world
        """)

    def test_memory_is_freed(self):
        self.script("""
            import resource, lifeplus

            def mebibytes():
                return int(open("/proc/self/statm").read().split()[1]) * resource.getpagesize() >> 20

            closed, dropped = (lifeplus.World(32768, 16384, engine="cpu") for _ in range(2))
            both = mebibytes()
            closed.close()
            one = mebibytes()
            del dropped
            assert both - one > 50 and one - mebibytes() > 50, (both, one, mebibytes())
        """)

    def test_the_library_needs_no_graphics(self):
        library = Path(lifeplus.__file__).with_name("liblifeplus.so")
        self.assertNotRegex(subprocess.check_output(["ldd", library], text=True), r"libE?GL|libX|libstdc")
        self.assertFalse(b"cimgui-go/imgui" in library.read_bytes())
