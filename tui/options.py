"""The options that commands share. The methods' own follow from `engine.settings`."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import click
from click.core import ParameterSource
from click.shell_completion import CompletionItem

from engine.languages import LANGUAGES
from engine.settings import PUBLISHED, SPECS, Settings
from tui.choices import Choices
from tui.config import config_path, read_config

BOOTSTRAP = ("min_freq", "min_prob", "seeds", "clues", "patterns")
MOST_JOBS = 256
_PATHS = ("FILE", "DIR")


class _Probability(click.FloatRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if math.isnan(number):
            self.fail(f"{value} is not a number.", param, ctx)
        return number


def completing(
    words: Sequence[str], or_path: bool = False
) -> Callable[[click.Context, click.Parameter, str], list[CompletionItem]]:
    """Shell completion for an option that takes some known words, and others too."""

    def complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
        known = [CompletionItem(word) for word in words if word.startswith(typed)]
        return known or [CompletionItem(typed, type="file")] * or_path

    return complete


def _setting_option(name: str) -> click.Option:
    spec, default = SPECS[name], getattr(Settings, name)
    kind: click.ParamType[Any] | None = None
    if spec.low is not None and spec.high is not None:
        is_whole = isinstance(default, int)
        kind = click.IntRange(int(spec.low), int(spec.high)) if is_whole else _Probability(0, 1)
    elif spec.choices and not spec.metavar:
        kind = click.Choice(spec.choices)
    return click.Option(
        [f"--{name.replace('_', '-')}"],
        type=kind,
        is_flag=isinstance(default, bool),
        default=default,
        show_default=bool(default),
        metavar="|".join([*spec.choices, spec.metavar]) if spec.metavar else None,
        help=spec.help,
        shell_complete=None if kind else completing(spec.choices, spec.metavar in _PATHS),
    )


_READING = [
    click.Option(
        ["--language"], type=click.Choice(list(LANGUAGES)), help="Skip detection and use this."
    ),
    click.Option(["--column"], metavar="NAME", help="The column of a table that holds the text."),
    click.Option(["--encoding"], metavar="NAME", help="Skip detection and decode with this."),
]
_WORK = [
    click.Option(
        ["--jobs"],
        type=click.IntRange(1, MOST_JOBS),
        metavar="N",
        help="Worker processes; by default, one for each core.",
    ),
    click.Option(
        ["--cluster"], metavar="ADDRESS", help="Send the text to this Dask scheduler's workers."
    ),
    click.Option(
        ["--cache/--no-cache"], default=True, help="Keep scores and parses for next time."
    ),
]
_SHARED = [*SPECS, *(option.name or "" for option in _READING + _WORK)]


class AnalysisCommand(click.Command):
    """Takes paths and the shared options, and passes them to its function as one `Choices`."""

    def __init__(
        self, *args: Any, settings: tuple[str, ...], workers: bool = True, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.params += [
            click.Argument(["paths"], nargs=-1, type=click.Path(readable=False), metavar="PATH..."),
            *map(_setting_option, settings),
            *_READING,
            *(_WORK if workers else ()),
        ]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.default_map = {} if ctx.resilient_parsing else read_config([*_SHARED, "theme"])
        if sum(arg.partition("=")[0] == "--column" for arg in args) > 1:
            raise click.UsageError("--column takes one column; run it once for each")
        try:
            return super().parse_args(ctx, args)
        except click.BadParameter as error:
            name = error.param and error.param.name
            if name and ctx.get_parameter_source(name) is ParameterSource.DEFAULT_MAP:
                error.param_hint = f"'{name}' in {config_path()}"
            raise

    def invoke(self, ctx: click.Context) -> Any:
        values = dict(ctx.params)
        if values.get("paper"):
            typed = ParameterSource.COMMANDLINE
            values |= {n: v for n, v in PUBLISHED.items() if ctx.get_parameter_source(n) != typed}
        settings = Settings(**{name: values.pop(name) for name in SPECS if name in values})
        shared = {name: values.pop(name) for name in ["paths", *_SHARED] if name in values}
        assert self.callback is not None
        return ctx.invoke(self.callback, Choices(settings=settings, **shared), **values)


def analysis_command(
    name: str, *settings: str, workers: bool = True
) -> Callable[[Callable[..., int]], click.Command]:
    return click.command(name, AnalysisCommand, settings=settings, workers=workers)


def rounds_option(default: int | None, help: str) -> Callable[[Any], Any]:
    return click.option("--rounds", type=click.IntRange(0), default=default, metavar="N", help=help)


corrections_option = click.option(
    "--corrections", is_flag=True, help="Use the corrections and pattern decisions made in the app."
)
