"""The themes, and the colours of highlights on terminals with many colours, 256 or 16."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from rich.style import Style
from textual.app import App
from textual.theme import BUILTIN_THEMES, Theme

DARK = Theme(
    "textual-dark",
    primary="#7fb8e6",
    accent="#f0b45f",
    foreground="#dcdee2",
    background="#16181c",
    surface="#1e2127",
    panel="#262a32",
    variables={"border-blurred": "#4a505c"},
)
LIGHT = Theme(
    "textual-light",
    primary="#1f66a0",
    accent="#a85a00",
    foreground="#22252a",
    background="#fdfcf9",
    surface="#f3f1ea",
    panel="#eae7de",
    dark=False,
    variables={"border-blurred": "#b5b2a8"},
)
_SIXTEEN_DARK = replace(
    BUILTIN_THEMES["ansi-dark"],
    primary="ansi_cyan",
    variables=BUILTIN_THEMES["ansi-dark"].variables | {"border-blurred": "ansi_default"},
)
THEMES = {theme.name: theme for theme in (DARK, LIGHT, _SIXTEEN_DARK)}
"""They take the names of Textual's own, so that the app starts in its theme and styles once."""

STRONG_CLUE = Style(bold=True)
WEAK_CLUE = Style(italic=True)
PATTERN = Style(underline=True)
FOUND = Style(reverse=True)
BOLD = Style(bold=True)
PLAIN = Style()


@dataclass(frozen=True)
class Palette:
    author: Style
    reported: Style
    author_ink: Style
    reported_ink: Style
    topic_ink: Style
    faint: Style
    cursor: Style

    def highlight(self, label: str | None) -> Style:
        return {"author": self.author, "reported": self.reported}.get(label or "", PLAIN)

    def ink(self, label: str | None) -> Style:
        return {"author": self.author_ink, "reported": self.reported_ink}.get(
            label or "", self.faint
        )


_STYLES = {
    ("truecolor", True): "on #54391a|on #1b3d5c|#f0b45f|#7fb8e6|#6fd39b|#8b919c|on #333945",
    ("truecolor", False): "on #ffdfb3|on #d0e8fa|#a85a00|#1f66a0|#1e7d4b|#6d727b|on #e2ded2",
    # Exact entries of the 256, since the nearest to a muted colour is often a grey.
    ("256", True): "on #875f00|on #005f87|#ffaf5f|#87afd7|#5fd787|#949494|on #3a3a3a",
    ("256", False): "on #ffd7af|on #afd7ff|#af5f00|#005faf|#00875f|#6c6c6c|on #dadada",
}
_SIXTEEN = "black on yellow|black on cyan|yellow|cyan|green|dim|reverse"


def has_few_colours(app: App[Any]) -> bool:
    return app.no_color or app.console.color_system not in ("truecolor", "256")


def palette_of(app: App[Any]) -> Palette:
    key = str(app.console.color_system), app.current_theme.dark
    return _parse(_SIXTEEN if has_few_colours(app) or app.native_ansi_color else _STYLES[key])


@cache
def _parse(styles: str) -> Palette:
    return Palette(*map(Style.parse, styles.split("|")))
