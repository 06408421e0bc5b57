"""The command palette."""

from textual.command import CommandList, CommandPalette


class Commands(CommandPalette):
    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Textual fails on paging a list that has no room, or has yet to be laid out."""
        return action != "command_list" or any(
            found.scrollable_content_region for found in self.query(CommandList)
        )
