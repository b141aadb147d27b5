"""Compiles the modules in the working folder as one group: mypyc_setup.py OUTPUT MODULE…"""

import os
import sys

from mypyc.build import mypycify
from setuptools import setup

# Other libraries count as untyped, so the result does not depend on what is installed.
MYPY_OPTIONS = [
    "--config-file=",
    "--no-site-packages",
    "--ignore-missing-imports",
    "--follow-imports=silent",
]


def main(output: str, *modules: str) -> None:
    extensions = mypycify(
        [*MYPY_OPTIONS, *modules],
        group_name="santa_maria_burgundy",
        opt_level="1",  # Level 3 takes nearly twice as long and saves 1% of the instructions.
        debug_level="0",
    )
    for extension in extensions:
        # A warning from a newer C compiler is no reason to lose the compiled build.
        extension.extra_compile_args = [
            flag for flag in extension.extra_compile_args if flag != "-Werror"
        ]
    jobs = os.cpu_count() or 1
    setup(
        ext_modules=extensions,
        packages=[],
        script_args=["--quiet", "build_ext", f"--build-lib={output}", f"--parallel={jobs}"],
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
