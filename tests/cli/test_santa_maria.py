from santa_maria_burgundy.play.record import Seat, new_record
from santa_maria_burgundy.santa_maria.game import GAME
from santa_maria_burgundy.storage.records import write_record


def test_replay_prints_it(program, tmp_path):
    record = new_record(GAME, GAME.setup([None]), [Seat("Ana", None)], seed=1)
    write_record(record, tmp_path / "solo.json")
    text = program.text("replay", "solo.json")
    assert "Year 1. Start player: Ana" in text
    assert "r1c1 city: shipping" in text
    assert program.json("replay", "solo.json")["table"] == record.state().table()
