"""Finding fault with the files and addresses that settings name, before any slow work starts.

Each check imports its reader, so that default settings wait for none.
"""

from pathlib import Path

from engine.errors import UserError
from engine.languages import ENGLISH
from engine.settings import SPECS, Settings


def check_settings(settings: Settings) -> None:
    if settings.model not in SPECS["model"].choices:
        from engine.models import read_manifest

        read_manifest(Path(settings.model))
    if settings.patterns not in SPECS["patterns"].choices:
        from engine.bootstrapping.starting_table import read_table

        read_table(Path(settings.patterns))
    if settings.clues:
        from engine.bootstrapping.clue_files import clues_for

        clues_for(ENGLISH, settings.clues)
    if settings.searches_remotely and settings.expand != "wikipedia":
        from engine.sliding_window.topic.mediawiki import is_web_address

        if not is_web_address(settings.expand):
            raise UserError(
                f"--expand {settings.expand!r}: not a source of words; use corpus, none, "
                "wikipedia, or a MediaWiki API's URL, such as https://wiki.example.org/w/api.php"
            )
