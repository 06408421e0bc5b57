"""Finding fault with the files that settings name, before any slow work starts."""

from pathlib import Path

from engine.bootstrapping.clue_files import clues_for
from engine.bootstrapping.starting_table import read_table
from engine.languages import ENGLISH
from engine.models import read_manifest
from engine.settings import SPECS, Settings


def check_settings(settings: Settings) -> None:
    if settings.model not in SPECS["model"].choices:
        read_manifest(Path(settings.model))
    if settings.patterns not in SPECS["patterns"].choices:
        read_table(Path(settings.patterns))
    if settings.clues:
        clues_for(ENGLISH, settings.clues)
