"""The opening of a real game, against the figures that its online host computed."""

import json
from pathlib import Path

import pytest

CASES = Path(__file__).resolve().parents[3] / "shared" / "cases"
RECORD = CASES / "burgundy-opening.json"

pytestmark = pytest.mark.skipif(not RECORD.exists(), reason="the real game is not here")


@pytest.fixture
def expected():
    return json.loads((CASES / "burgundy-opening.expected.json").read_text(encoding="utf-8"))


def test_every_figure(program, expected):
    assert expected["checkpoints"]
    for checkpoint in expected["checkpoints"]:
        shown = program.json("replay", RECORD, "--moves", checkpoint["after_moves"])
        figures = {"after_moves": shown["moves"], "scores": shown["scores"]}
        for key in ("silver", "workers"):
            figures[key] = [holdings[key] for holdings in shown["holdings"]]
        assert {key: figures[key] for key in checkpoint} == checkpoint
        assert [sum(points.values()) for points in shown["breakdown"]] == checkpoint["scores"]


def test_every_list_of_legal_moves(program, expected):
    assert expected["legal"]
    for entry in expected["legal"]:
        legal = program.json("replay", RECORD, "--moves", entry["after_moves"])["legal"]
        of_kind = [move for move in legal if move.split()[0] == entry["kind"]]
        assert sorted(of_kind) == sorted(entry["moves"]), entry["after_moves"]
