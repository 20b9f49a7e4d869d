"""Builds the shared library with Go, from the repository around this folder."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

HERE = Path(__file__).resolve().parent
NEEDS = "Go, a C compiler and, on Linux, OpenGL's headers (apt install golang-go gcc pkg-config libgl-dev libegl-dev)"


class BuildWithLibrary(build_py):
    def run(self) -> None:
        super().run()
        if not shutil.which("go"):
            raise SystemExit(f"There is no go on the PATH. Install the wheel, or else {NEEDS}.")
        folder = HERE / "src" if self.editable_mode else Path(self.build_lib).resolve()
        library = folder / "lifeplus" / "liblifeplus.so"
        linker = "-s -w" + (" -extldflags=-Wl,--as-needed" if sys.platform == "linux" else "")
        # The tag leaves out only the window, and keeps the GPU on every system.
        flags = ["-buildmode=c-shared", "-buildvcs=false", "-tags=nogui", f"-ldflags={linker}", f"-o={library}"]
        if subprocess.call(["go", "build", *flags, "./library"], cwd=HERE, env={**os.environ, "CGO_ENABLED": "1"}):
            raise SystemExit(f"The library did not build. It needs the whole repository, {NEEDS}.")
        library.with_suffix(".h").unlink(missing_ok=True)


setup(
    version=os.environ.get("LIFEPLUS_VERSION") or (HERE.parent / "internal/cli/version.txt").read_text().strip(),
    license="MIT",  # old and new setuptools agree on no spelling of this in pyproject.toml
    cmdclass={"build_py": BuildWithLibrary},
    # The library is for one platform, and through ctypes for any Python.
    options={"bdist_wheel": {"plat_name": sysconfig.get_platform()}},
)
