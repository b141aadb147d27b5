"""Builds the program and installs it in run.py's environment, whose Python runs this script.

With `--background` it yields the processor, and leaves the work to a build that is under way.
"""

import os
import sys
from pathlib import Path

from filelock import FileLock, Timeout

from native_build import BuildError, say
from run_environment import BACKGROUND, Environment


def main(root: str, *flags: str) -> int:
    environment = Environment(Path(root), Path(sys.prefix))
    lock = FileLock(environment.folder / "build.lock")
    if BACKGROUND in flags and hasattr(os, "nice"):
        os.nice(19)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        if BACKGROUND in flags:
            return 0
        say("Waiting for the build that an earlier start began...")
        lock.acquire()
    try:
        environment.refresh_wheel()
    except BuildError as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    finally:
        lock.release()
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
