from pathlib import Path

import pytest

from engine.errors import UserError
from engine.export.files import refuse_input, replacing


@pytest.fixture
def target(tmp_path):
    path = tmp_path / "out.txt"
    path.write_text("old")
    path.chmod(0o600)
    return path


def write(target, error=None):
    with replacing(target) as out:
        out.write("new")
        if error:
            raise error


def test_a_file_is_replaced_whole_and_keeps_its_permissions(target):
    write(target)
    assert (target.read_text(), target.stat().st_mode & 0o777) == ("new", 0o600)


def test_an_interrupted_write_leaves_the_old_file_and_nothing_else(target):
    with pytest.raises(KeyboardInterrupt):
        write(target, KeyboardInterrupt())
    assert [path.read_text() for path in target.parent.iterdir()] == ["old"]


def test_a_full_disk_or_a_missing_folder_is_named(tmp_path):
    with pytest.raises(UserError, match="No space left"):
        write(Path("/dev/full"))
    with pytest.raises(UserError, match="No such file"):
        write(tmp_path / "missing" / "out.txt")


def test_an_input_is_recognised_under_another_name(target):
    link = target.with_name("link")
    link.symlink_to(target)
    with pytest.raises(UserError, match="one of the inputs"):
        refuse_input(link, [None, target])
