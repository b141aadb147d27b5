"""No lesson recommends what the coach calls a mistake."""

from dataclasses import replace

import pytest

from santa_maria_burgundy.coach.game_review import screened, settled
from santa_maria_burgundy.coach.verdict import BLUNDER, MISTAKE
from santa_maria_burgundy.play.decisions import decisions
from santa_maria_burgundy.play.walk import Walk
from santa_maria_burgundy.ui.model.frontend import get_frontend
from tests.lessons.test_scripts import every_lesson


def shown_game(lesson):
    """As “Show me” plays it under the window's usual options, with the step that asks each move."""
    walk, opening, asked = Walk(lesson), lesson.opening, {}
    while True:
        walk.catch_up()
        if walk.wanted:
            asked[len(opening.moves) + len(walk.moves)] = walk.step.title
            walk.answer(walk.answers()[0])
        elif walk.at_last_step:
            break
        else:
            walk.go_on()
    setup = opening.setup
    if not opening.moves:
        usual = get_frontend(opening.game.id).preselected_options()
        setup = replace(setup, options=setup.options | usual)
    return replace(opening, setup=setup, moves=(*opening.moves, *walk.moves)), asked


@every_lesson
@pytest.mark.searches
def test_the_coach_finds_no_mistake(lesson):
    record, asked = shown_game(lesson)
    for span in decisions(record):
        title = next((asked[index] for index in span if index in asked), None)
        if title is not None:
            verdict = screened(record, span)
            if verdict.grade in (MISTAKE, BLUNDER):
                assert settled(record, verdict).grade not in (MISTAKE, BLUNDER), title
