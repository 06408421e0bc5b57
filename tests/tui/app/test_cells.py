import pytest

from tui.app.cells import path_ending


@pytest.mark.parametrize(
    ("width", "shown"),
    [(20, "news/may/harbour.txt"), (19, "…/may/harbour.txt"), (16, "harbour.txt"), (8, "…our.txt")],
)
def test_a_path_loses_whole_folders_before_any_of_its_name(width, shown):
    assert path_ending("news/may/harbour.txt", width) == shown
