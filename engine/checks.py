"""Finding fault with the files that settings name, before any slow work starts."""

from pathlib import Path

from engine.bootstrapping.clue_files import clues_for
from engine.bootstrapping.starting_table import read_table
from engine.errors import UserError
from engine.languages import ENGLISH
from engine.models import read_manifest
from engine.settings import SPECS, Settings
from engine.sliding_window.topic.mediawiki import is_web_address


def check_settings(settings: Settings) -> None:
    if settings.model not in SPECS["model"].choices:
        read_manifest(Path(settings.model))
    if settings.patterns not in SPECS["patterns"].choices:
        read_table(Path(settings.patterns))
    if settings.clues:
        clues_for(ENGLISH, settings.clues)
    check_expand(settings)


def check_expand(settings: Settings) -> None:
    choices = (*SPECS["expand"].choices, "wikipedia")
    if settings.expand not in choices and not is_web_address(settings.expand):
        raise UserError(
            f"--expand {settings.expand!r}: not a source of words; use {', '.join(choices)}, "
            "or a MediaWiki API's URL, such as https://wiki.example.org/w/api.php"
        )
