"""The program's entry: picks the command, and turns bad input into one line and status 2."""

import io
import multiprocessing
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Final

import click

from santa_maria_burgundy.cli.output import printable
from santa_maria_burgundy.cli.shared import PATH, loading_qt
from santa_maria_burgundy.core.errors import BadInput

PROGRAM: Final = "santa-maria-burgundy"
COMMANDS: Final = (
    "window",
    "replay",
    "position",
    "render",
    "hint",
    "review",
    "arena",
    "train",
    "bench",
    "check",
)
"""Each is the `command` of a module beside this one."""

_FAILED: Final = 1
_BAD_INPUT: Final = 2
_INTERRUPTED: Final = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        command: click.Command = import_module(f"{__package__}.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        first = args[0] if args else "-"
        if first in (*COMMANDS, *ctx.help_option_names):
            return super().parse_args(ctx, args)
        if first.isalpha() and not os.path.lexists(first):
            raise BadInput(
                "{word} is neither a file nor a command; the commands are {commands}",
                word=repr(first),
                commands=", ".join(COMMANDS),
            )
        return super().parse_args(ctx, ["window", *args])


@click.group(
    cls=_Commands,
    subcommand_metavar="[FILE | COMMAND [ARGS]...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
def _program() -> None:
    """Santa Maria and The Castles of Burgundy. Without a command, opens the window."""


@click.command()
@click.argument("file", type=PATH, required=False)
def _window(file: Path | None) -> int:
    """Open the window, at a record if one is given."""
    with loading_qt():
        from santa_maria_burgundy.ui.shell.app import run
    return run(file)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line and return the exit status."""
    return _run(_program, PROGRAM, arguments)


def windowed(arguments: Sequence[str] | None = None) -> int:
    """For menus and double clicks. There is no console, so the window tells of a bad file."""
    return _run(_window, f"{PROGRAM}-window", arguments)


def _provide_streams() -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # As in any Windows program without a console.
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # Not every console can show every name.


def _run(command: click.Command, name: str, arguments: Sequence[str] | None) -> int:
    _provide_streams()
    # A bundle's worker is this same program, and must leave here before it opens a window.
    multiprocessing.freeze_support()
    # Bots work in processes of their own, so threads inside NumPy would only compete.
    for library in ("OMP", "OPENBLAS", "MKL"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    try:
        return int(command.main(arguments, name, standalone_mode=False) or 0)
    except BadInput as error:
        return _fail(str(error), _BAD_INPUT)
    except click.ClickException as error:
        return _fail(" ".join(error.format_message().split()), error.exit_code)
    except click.Abort:
        return _fail("interrupted", _INTERRUPTED)
    except OSError as error:
        try:
            sys.stdout.flush()
        except OSError:  # Or Python would try once more as it ends, and print a traceback.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return _fail(f"the output cannot be written: {error.strerror}", _FAILED)
        return _fail(str(error), _FAILED)


def _fail(message: str, status: int) -> int:
    click.echo(f"{PROGRAM}: {printable(message)}", err=True)
    return status
