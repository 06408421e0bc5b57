"""The one exception for what a user can mend."""


class UserError(Exception):
    """Its message is one line that names the file or option, the cause and the cure."""


def missing_extra(extra: str, purpose: str) -> UserError:
    return UserError(
        f"{purpose} needs the '{extra}' extra; in subjtui's folder, run: pip install '.[{extra}]'"
    )
