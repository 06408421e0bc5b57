"""The `subjtui` command: it finds the subcommand, and turns failures into one line and a status."""

import os
import signal
import sys
from importlib import import_module

import click
from click.shell_completion import CompletionItem

from engine import __version__
from engine.errors import UserError
from tui.commands import COMMANDS
from tui.terminal import complain

EXIT_BAD_INPUT, EXIT_USAGE = 1, 2
EXIT_INTERRUPTED, EXIT_CLOSED_PIPE = 128 + signal.SIGINT, 128 + signal.SIGPIPE


class _Commands(click.Group):
    """Imports a command only when it is called. Without a command's name, it opens the app."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return ["open", *COMMANDS]

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"tui.commands.{name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        own = (*self.list_commands(ctx), "--help", "-h", "--version")
        implied = args[0] not in own if args else not ctx.resilient_parsing
        if implied and args and not ctx.resilient_parsing and not os.path.lexists(args[0]):
            _refuse_misspelt_command(args[0])
        return super().parse_args(ctx, ["open", *args] if implied else args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:  # Click would exit with 1, which means bad input.
            _settle_output()
            return EXIT_CLOSED_PIPE

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        """The first word may also be a path, or one of the app's options."""
        app = self.get_command(ctx, "open")
        assert app is not None
        return (
            super().shell_complete(ctx, incomplete)
            or app.shell_complete(click.Context(app), incomplete)
            or [CompletionItem(incomplete, type="file")]
        )


def _refuse_misspelt_command(word: str) -> None:
    from difflib import get_close_matches

    for name in get_close_matches(word, COMMANDS, n=1, cutoff=0.75) if word.isalpha() else ():
        raise click.UsageError(f"{word}: no such file or command; did you mean {name}?")


@click.group(
    "subjtui",
    cls=_Commands,
    subcommand_metavar="[PATH]... | COMMAND [ARGS]...",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="subjtui")
def cli() -> None:
    """See which sentences of a text are opinions, whose they are and why.

    `subjtui PATH...` opens files, folders or - (standard input) in the app; `subjtui open --help`
    lists its options.
    """


def run(args: list[str]) -> int:
    try:
        status = cli.main(args, "subjtui", standalone_mode=False)
        sys.stdout.flush()
    except UserError as error:
        complain(str(error))
        return EXIT_BAD_INPUT
    except click.ClickException as error:
        complain(error.format_message())
        return EXIT_USAGE
    except (click.Abort, KeyboardInterrupt):
        _settle_output()
        return EXIT_INTERRUPTED
    except OSError as error:
        _settle_output()
        if isinstance(error, BrokenPipeError):
            return EXIT_CLOSED_PIPE
        complain(f"{error.filename or 'output'}: {error.strerror or error}")
        return EXIT_BAD_INPUT
    return status or 0


def _settle_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:  # Python would try once more as it exits, and print a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
