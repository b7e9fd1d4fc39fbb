import os

import pytest

from simulator import InputError, simulate
from simulator.files.exports import whole_file
from tests.processes import link_or_skip


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "out.csv"
    path.write_text("old")

    def fill_the_disk():
        with whole_file(path) as file:
            file.write(b"half")
            raise OSError(28, os.strerror(28))

    with pytest.raises(InputError, match="No space left"):
        fill_the_disk()
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_link_is_followed_and_permissions_are_kept(tmp_path):
    real, link = tmp_path / "real.csv", tmp_path / "link.csv"
    real.touch(0o600)
    mode = real.stat().st_mode
    link_or_skip(link, real)
    simulate("AsKs", "QdQc").to_csv(link)
    assert link.is_symlink()
    assert real.read_text().startswith("player,")
    assert real.stat().st_mode == mode
