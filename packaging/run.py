"""Sets up all that is needed, then plays, tests or packages. It needs nothing but Python.

python3 packaging/run.py play [ARGS...]          the window, or a command such as `bench`
python3 packaging/run.py test [PYTEST ARGS...]   the tests; with --wheel, on the compiled build
python3 packaging/run.py bundle                  a self-contained program, in dist/
python3 packaging/run.py check-bundle            plays that bundle on a virtual X display
python3 packaging/run.py check-installs          installs with pip in four ways, and plays each
"""

# Any Python, even 2.7, must be able to read this file far enough to say that it is too old.
import sys

NEEDED = (3, 11)

if __name__ == "__main__":
    if sys.version_info < NEEDED:
        sys.exit(
            "Santa Maria & Burgundy needs Python 3.11 or newer; this is Python "
            + sys.version.split()[0]
            + ". Get one from https://www.python.org/downloads/ and run this command with it."
        )

    from run_commands import main

    sys.exit(main(sys.argv[1:], usage=__doc__))
