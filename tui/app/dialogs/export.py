"""Choosing what to export, and where."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Label, OptionList

from engine.errors import UserError
from engine.export.files import format_for
from engine.printable import one_line
from tui.app.exports import Kind
from tui.app.widgets.text_box import TextBox

HINT = "↑ ↓ choose · [@click=screen.write]Enter writes[/] · [@click=screen.cancel]Esc cancels[/]"


class Confirm(ModalScreen[bool]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y", "dismiss(True)"),
        Binding("n,escape,enter", "dismiss(False)"),
    ]

    def __init__(self, question: str) -> None:
        super().__init__()
        self._question = question

    def compose(self) -> ComposeResult:
        answers = "[@click=screen.dismiss(True)]y yes[/]    [@click=screen.dismiss(False)]n no[/]"
        yield Vertical(Label(Content(self._question)), Label(answers), classes="dialog")


class ExportDialog(ModalScreen[tuple[Kind, Path] | None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "cancel"),
        Binding("down", "move(1)"),
        Binding("up", "move(-1)"),
    ]

    def __init__(self, kinds: Sequence[Kind], refuse_inputs: Callable[[Path], None]) -> None:
        super().__init__()
        self._kinds, self._refuse_inputs = kinds, refuse_inputs
        self._list = OptionList(*(Content(one_line(kind.title)) for kind in kinds), compact=True)
        self._list.can_focus = False
        self._path = TextBox("path", kinds[0].file_name)
        self._note = Label(HINT, classes="hint")

    def compose(self) -> ComposeResult:
        dialog = Vertical(self._list, self._path, self._note, classes="dialog")
        dialog.border_title = "Export"
        yield dialog

    def action_move(self, steps: int) -> None:
        self._list.highlighted = ((self._list.highlighted or 0) + steps) % len(self._kinds)
        self._suggest_name()

    def on_option_list_option_selected(self) -> None:
        self._suggest_name()

    def _suggest_name(self) -> None:
        """A name that the user typed is left alone."""
        if self._path.value in [kind.file_name for kind in self._kinds]:
            self._path.value = self._kinds[self._list.highlighted or 0].file_name
            self._path.select_all()

    def action_cancel(self) -> None:
        self.dismiss(None)

    def on_input_submitted(self) -> None:
        self.action_write()

    def action_write(self) -> None:
        typed = self._path.value.strip()
        path = Path(os.path.expanduser(typed))  # noqa: PTH111 - `Path`'s can raise.
        try:
            if os.path.isdir(path):  # noqa: PTH112
                raise UserError("That is a folder; add a file name.")
            if not os.path.isdir(path.parent):  # noqa: PTH112
                raise UserError(f"There is no folder {path.parent}.")
            self._refuse_inputs(path)
            kind = self._kinds[self._list.highlighted or 0]
            format_for(path, [Path(kind.file_name).suffix[1:]])
            if kind.why_not:
                raise UserError(kind.why_not)
        except UserError as error:
            self._note.update(Content(one_line(str(error))))
            return

        def finish(agreed: bool | None) -> None:
            if agreed:
                self.dismiss((kind, path))

        if os.path.lexists(path):
            self.app.push_screen(Confirm(f"{one_line(str(path))} exists. Replace it?"), finish)
        else:
            finish(True)
