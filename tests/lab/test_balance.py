import pytest
from click.testing import CliRunner

from santa_maria_burgundy.lab.balance import main


def measured(*arguments):
    result = CliRunner().invoke(main, ["--bot", "easy", *arguments])
    assert result.exit_code == 0, result.output
    rows = result.output.splitlines()[1:]
    return {(r[:18].strip(), r[18:40].strip()): float(r[40:].split()[0].rstrip("%")) for r in rows}


def test_the_figures_add_up():
    figures = measured("--players", "2", "--games", "2")
    assert figures["wins", "seat 1"] + figures["wins", "seat 2"] == 100
    points = [mean for (topic, name), mean in figures.items() if topic == "points"]
    assert sum(points) == pytest.approx(2 * figures["points", "total"], abs=0.7)
    tiles = [name for topic, name in figures if topic == "tile taken"]
    assert len(tiles) == 30
    assert all(figures["tile taken first", t] <= figures["tile taken", t] for t in tiles)


def test_a_solo_game_reports_its_achievements_and_hall():
    figures = measured("--players", "1", "--games", "1")
    assert len([name for topic, name in figures if topic == "achievement"]) == 6
    assert sum(rate for (topic, _), rate in figures.items() if topic == "hall chosen") == 100


def test_a_missing_set_is_named(tmp_path):
    result = CliRunner().invoke(main, ["--components", str(tmp_path / "mine.toml")])
    assert result.exit_code == 1
    assert "mine.toml" in result.output
