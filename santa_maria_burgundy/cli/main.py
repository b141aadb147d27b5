"""The program's entry: picks the command, and turns bad input into one line and status 2."""

import io
import multiprocessing
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Final

import click

from santa_maria_burgundy.cli.output import printable
from santa_maria_burgundy.core.errors import BadInput

PROGRAM: Final = "santa-maria-burgundy"
COMMANDS: Final = (
    "window",
    "replay",
    "render",
    "hint",
    "review",
    "arena",
    "train",
    "bench",
    "check",
)
"""Each is the `command` of a module beside this one."""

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


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line and return the exit status."""
    multiprocessing.freeze_support()
    # Bots work in processes of their own, so threads inside NumPy would only compete.
    for library in ("OMP", "OPENBLAS", "MKL"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every console can show every name.
    try:
        return int(_program.main(arguments, PROGRAM, standalone_mode=False) or 0)
    except BadInput as error:
        return _fail(str(error), _BAD_INPUT)
    except click.ClickException as error:
        return _fail(" ".join(error.format_message().split()), error.exit_code)
    except click.Abort:
        return _fail("interrupted", _INTERRUPTED)


def _fail(message: str, status: int) -> int:
    click.echo(f"{PROGRAM}: {printable(message)}", err=True)
    return status
