"""Builds the Python package: the two-file core and bindings/python/src, as one extension for the stable ABI."""
import pathlib
import re
import subprocess
import sys

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCES = pathlib.Path("bindings/python/src")
VERSION = re.findall(r"#define HM_VERSION_[A-Z]+ (\d+)", pathlib.Path("include/hitmask/base.h").read_text("utf-8"))


class BuildWithCore(build_ext):
    def build_extension(self, extension: Extension) -> None:
        core = pathlib.Path(self.build_temp, "core")
        subprocess.run([sys.executable, "-B", "scripts/amalgamate.py", core], check=True)
        flags = ["/std:c11"] if self.compiler.compiler_type == "msvc" else ["-std=c11", "-g0", "-fvisibility=hidden"]
        extension.extra_objects = self.compiler.compile([str(core / "hitmask.c")], self.build_temp,
                                                        extra_postargs=flags)
        extension.extra_compile_args = flags
        extension.depends += extension.extra_objects
        super().build_extension(extension)


setup(
    version=".".join(VERSION),
    ext_modules=[Extension("hitmask._core", sorted(path.as_posix() for path in SOURCES.glob("*.c")),
                           include_dirs=["include", "src"], libraries=[] if sys.platform == "win32" else ["m"],
                           py_limited_api=True)],
    cmdclass={"build_ext": BuildWithCore},
    options={"build": {"build_base": "build/python"}, "bdist_wheel": {"py_limited_api": "cp311"}},
)
