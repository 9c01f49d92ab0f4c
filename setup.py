"""What pyproject.toml cannot say: how to compile the kernels, and which outside files to pack."""

import gc
import os
import shutil
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import CompileError

SOURCE = Path("service")
IS_SANITIZED = bool(os.environ.get("SANITIZE"))
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-fno-wrapv"]
FLAGS = [
    *(["-O1", *SANITIZERS] if IS_SANITIZED else ["-O2", "-g0"]),
    # POPCNT is the one instruction asked for beyond the baseline. Every x86-64 since 2008 has it.
    *(["-mpopcnt"] if sysconfig.get_platform().endswith("x86_64") else []),
    # Without these, ARM64 would round sums and read bytes in its own way, and answers would differ.
    *["-ffp-contract=off", "-fsigned-char"],
    # What runs once, at import, is not worth optimising. Clang ignores the attribute.
    '-DCYTHON_SMALL_CODE=__attribute__((cold, optimize("O0")))',
    *["-Wno-attributes", "-pipe"],
]
VECTORIZED = [] if IS_SANITIZED else ["-O3", "-fno-math-errno"]
# The evaluator, the kernels that train it, and the marking of guesses.
ON_VECTORS = {"evaluator", "descent", "learner", "splits"}
DIRECTIVES = {
    "language_level": 3,
    **dict.fromkeys(["boundscheck", "wraparound", "auto_pickle", "binding"], False),
    "cdivision": True,
}

# Cython makes millions of objects and frees few, so collecting at the usual pace is wasted.
gc.set_threshold(500_000)


class BuildKernels(build_ext):
    def run(self) -> None:
        self.parallel = os.cpu_count()
        translated = cythonize(
            self.extensions,
            build_dir="build/cython",
            include_path=[str(SOURCE)],
            compiler_directives=DIRECTIVES,
            nthreads=self.parallel,
        )
        for kernel, in_c in zip(self.extensions, translated, strict=True):
            kernel.sources = in_c.sources
        super().run()

    def build_extensions(self) -> None:
        compiler = self.compiler.compiler_so[0]
        if not shutil.which(compiler):
            raise CompileError(
                f"tilerack needs a C compiler, and there is no '{compiler}'."
                " Install gcc or clang, or set CC to the one that you have."
            )
        if not (self.editable_mode or IS_SANITIZED):  # Only a developer needs the symbols.
            for kernel in self.extensions:
                kernel.extra_link_args = ["-s"]
        super().build_extensions()


class BuildWithData(build_py):
    """Copies, where symbolic links would break in a checkout that has none."""

    def run(self) -> None:
        super().run()
        if not self.editable_mode:
            package = Path(self.build_lib, "tilerack")
            shutil.copy("openapi.yaml", package)
            scripts = shutil.ignore_patterns("derive*")
            shutil.copytree("wordlists", package / "wordlists", ignore=scripts, dirs_exist_ok=True)


kernels = [
    Extension(
        ".".join(path.relative_to(SOURCE).with_suffix("").parts),
        [str(path)],
        extra_compile_args=FLAGS + VECTORIZED * bool(ON_VECTORS & {path.parent.name, path.stem}),
        extra_link_args=SANITIZERS if IS_SANITIZED else [],
        # With the stable ABI, one wheel serves Python 3.11 and every later one.
        define_macros=[("Py_LIMITED_API", "0x030B0000")],
        py_limited_api=True,
    )
    for path in sorted(SOURCE.rglob("*.pyx"))
]

if __name__ == "__main__":  # Where processes are spawned, each of Cython's imports this file.
    setup(
        ext_modules=kernels,
        cmdclass={"build_ext": BuildKernels, "build_py": BuildWithData},
        options={"bdist_wheel": {"py_limited_api": "cp311"}},
    )
