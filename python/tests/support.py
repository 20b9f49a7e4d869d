"""What the tests share. They need the installed package, and lifeplus on the PATH."""

import os
import subprocess
import sys
import tempfile
import textwrap
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ASYNC = "B3=a/S23,0145678=1-a"


def command(line):
    return subprocess.run(["lifeplus", *line.split()], capture_output=True, text=True)


class Case(unittest.TestCase):
    """Runs in an empty folder."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)

    def script(self, code, **environment):
        """Return what a program prints, which must end well."""
        Path("script.py").write_text(textwrap.dedent(code))
        environment = {**os.environ, **environment}
        arguments = [sys.executable, "script.py"]
        done = subprocess.run(arguments, capture_output=True, text=True, timeout=300, env=environment)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout
