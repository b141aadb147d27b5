"""The real `render` command."""

import pytest
from PySide6.QtGui import QImage

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.storage.records import write_record
from santa_maria_burgundy.ui.shell.render import render_png
from tests.cli.conftest import process  # noqa: F401
from tests.ui.records import fresh, played_until


def test_it_needs_no_display_and_leaves_no_trace(process, tmp_path, home):  # noqa: F811
    write_record(played_until(fresh(None, "normal"), lambda s: s.round == 4), tmp_path / "a.json")
    no_display = dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"), "")
    done = process("render", "a.json", "--size", "1400x800", "-o", "new/a.png", **no_display)
    assert (done.returncode, done.stderr) == (0, "")
    image = QImage(tmp_path / "new" / "a.png")
    assert image.size().toTuple() == (1400, 800)
    assert len({image.pixel(x, y) for x in range(0, 1400, 20) for y in range(0, 800, 20)}) > 200
    assert not home.exists()


def test_the_picture_depends_on_the_position_alone(tmp_path):
    pictures = []
    for last_round in (1, 1, 2):
        record = played_until(fresh(), lambda state, last=last_round: state.round == last)
        render_png(record, (1366, 768), "en", tmp_path / "a.png")
        pictures.append((tmp_path / "a.png").read_bytes())
    assert pictures[0] == pictures[1] != pictures[2]


def test_an_output_that_cannot_be_written_is_named(tmp_path):
    with pytest.raises(BadInput, match=f"{tmp_path.name}: cannot be written"):
        render_png(fresh(), (200, 200), "en", tmp_path)
