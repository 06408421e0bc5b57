"""Defaults from the user's TOML file. Its keys are the long options' names."""

from collections.abc import Collection
from pathlib import Path

from platformdirs import user_config_path

from engine.errors import UserError
from engine.settings import SPECS

_STAYS_LOCAL = {"cluster": (), "expand": SPECS["expand"].choices}
"""The only values allowed here for options that can send text away, which takes a flag."""


def config_path() -> Path:
    return user_config_path("subjtui") / "config.toml"


def read_config(known: Collection[str]) -> dict[str, str]:
    """Values are as they would be typed, so that the options check them in the same way."""
    path = config_path()
    try:
        text = path.read_text(encoding="utf-8-sig")
        import tomllib  # Most launches have no file to read.

        table = tomllib.loads(text)
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError) as error:
        raise UserError(f"{path}: cannot read it as UTF-8 TOML ({error})") from error
    config = {key.replace("-", "_"): str(value) for key, value in table.items()}
    for key, value in config.items():
        if key not in known:
            names = ", ".join(known).replace("_", "-")
            raise UserError(f"{path}: '{key}' is not a setting; choose from {names}")
        if value not in _STAYS_LOCAL.get(key, (value,)):
            raise UserError(f"{path}: '{key}' would send text away, so give it as --{key}")
    return config
