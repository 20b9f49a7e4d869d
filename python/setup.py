"""Builds the shared library with Go, from the repository around this folder."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_py import build_py
from wheel.bdist_wheel import bdist_wheel

HERE = Path(__file__).resolve().parent
NEEDS = "Go, a C compiler and, on Linux, OpenGL's headers (apt install golang-go gcc pkg-config libgl-dev libegl-dev)"


class BuildWithLibrary(build_py):
    def run(self):
        super().run()
        if not shutil.which("go"):
            raise SystemExit(f"There is no go on the PATH. Install the wheel, or else {NEEDS}.")
        folder = HERE / "src" if self.editable_mode else Path(self.build_lib).resolve()
        library = folder / "lifeplus" / "liblifeplus.so"
        linker = "-s -w" + (" -extldflags=-Wl,--as-needed" if sys.platform == "linux" else "")
        flags = ["-buildmode=c-shared", "-buildvcs=false", "-tags=nogui", f"-ldflags={linker}", f"-o={library}"]
        if subprocess.call(["go", "build", *flags, "./library"], cwd=HERE, env={**os.environ, "CGO_ENABLED": "1"}):
            raise SystemExit(f"The library did not build. It needs the whole repository, {NEEDS}.")
        library.with_suffix(".h").unlink(missing_ok=True)


class Native(Distribution):
    def has_ext_modules(self):
        return True


class WheelForAnyPython(bdist_wheel):
    def get_tag(self):
        return "py3", "none", super().get_tag()[2]  # ctypes needs no particular interpreter


setup(
    version=os.environ.get("LIFEPLUS_VERSION", "0+source"),
    distclass=Native,
    cmdclass={"build_py": BuildWithLibrary, "bdist_wheel": WheelForAnyPython},
)
