"""The lessons that ship, held against the engine along every way that they accept."""

import re
from functools import cache

import pytest

from santa_maria_burgundy.burgundy import scoring
from santa_maria_burgundy.burgundy.deal import ROUNDS
from santa_maria_burgundy.burgundy.expansions.catalogue import EXPANSION_IDS, ids_of
from santa_maria_burgundy.core.events import Scored
from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.play.lesson import LEARNER
from santa_maria_burgundy.play.walk import Walk
from santa_maria_burgundy.santa_maria import goods
from santa_maria_burgundy.santa_maria.costs import MONK_FEE
from santa_maria_burgundy.santa_maria.events import ShipmentDocked
from santa_maria_burgundy.storage.lessons.files import course, expansion_course, lesson_texts

LESSONS = [
    lesson for game_id in GAME_IDS for lesson in (*course(game_id), *expansion_course(game_id))
]
every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
AMOUNT = re.compile(r"(\d+) (?:points?|silver|workers?|coins?|wood|grain|sugar|gems?|gold)\b")


def endings(walk, events):
    """Each way to play the rest of a step, with all that happened on it."""
    events = events + walk.catch_up()
    if not walk.wanted:
        yield walk, events
        return
    assert walk.state.mover == LEARNER, walk.step.title
    assert walk.answers(), f"a dead end at {walk.step.title!r}, after {walk.own}"
    for move in walk.answers():
        branch = walk.branch()
        yield from endings(branch, events + branch.answer(move))


@cache
def all_ways(key):
    """Each step, with the position before it, the walk after it and the events between."""
    (lesson,) = [each for each in LESSONS if each.key == key]
    found, walks = [], [Walk(lesson)]
    for step in lesson.steps:
        ways = [(step, walk.state, *end) for walk in walks for end in endings(walk.branch(), [])]
        found += ways
        walks = list({end.state.fingerprint(): end.branch() for _, _, end, _ in ways}.values())
        for walk in walks:
            if not walk.at_last_step:
                walk.go_on()
    return found


def measure(name, before, after, events):
    own = [event for event in events if event.seat == LEARNER]
    kind, _, reason = name.partition("-")
    if name in ("total", "rival-total"):
        return after.score(LEARNER if name == "total" else 1)
    if kind == "ledger":
        return after.breakdown(LEARNER)[reason]
    if kind == "outlook":
        return after.final_points(LEARNER)[reason]
    if name == "shipment":
        return sum(event.shipment.points for event in own if isinstance(event, ShipmentDocked))
    if name in after.holdings(LEARNER):
        return after.holdings(LEARNER)[name] - before.holdings(LEARNER)[name]
    assert name in ("points", *after.breakdown(LEARNER))
    return sum(e.points for e in own if isinstance(e, Scored) and name in ("points", e.reason))


@every_lesson
def test_every_accepted_way_gives_the_quoted_figures(lesson):
    for step, before, walk, events in all_ways(lesson.key):
        found = {name: measure(name, before, walk.state, events) for name in step.figures}
        assert found == step.figures, (step.title, walk.own)


@every_lesson
def test_the_figures_are_those_in_the_words(lesson):
    for step in lesson.steps:
        figures = {abs(amount) for amount in step.figures.values()}
        assert figures <= set(map(int, re.findall(r"\d+", step.text + " " + step.result)))
        assert set(map(int, AMOUNT.findall(step.result))) <= figures, step.title


def test_rules_that_no_step_plays_out_are_quoted_as_the_engine_has_them():
    *regions, largest = (str(scoring.region_points(size)) for size in range(1, 9))
    basic, advanced = (goods.worth(goods.one(each)) for each in (goods.GRAIN, goods.GOLD))
    texts = "\n".join(lesson_texts())
    for phrase in (
        f"after {ROUNDS} rounds",
        f"score {', '.join(regions)} or {largest} points",
        f"from {scoring.phase_points(0)} in phase A to {scoring.phase_points(4)} in phase E",
        f"store {goods.STORAGE} of each",
        f"pay each of them {MONK_FEE} coins",
        f"sell for {basic} coin; sugar, gems and gold for {advanced}",
    ):
        assert phrase in texts


@pytest.mark.parametrize(
    ("game_id", "kinds"),
    [
        ("burgundy", "start take place sell workers buy discard load keep end"),
        ("santa-maria", "expand line activate retire ship trade step monk skip sell buy road"),
    ],
)
def test_a_course_has_the_learner_play_every_kind_of_move(game_id, kinds):
    walks = [walk for lesson in course(game_id) for _, _, walk, _ in all_ways(lesson.key)]
    assert {move.split()[0] for walk in walks for move in walk.own} == set(kinds.split())


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_course_begins_with_how_to_win_and_ends_with_a_win(game_id):
    lessons = course(game_id)
    assert [lesson.order for lesson in lessons] == list(range(1, len(lessons) + 1))
    assert lessons[0].steps[0].title == "How to win"
    assert all_ways(lessons[-1].key)[-1][2].state.winners() == [LEARNER]


def test_each_expansion_has_a_lesson_of_its_own():
    taught = [ids_of(lesson.opening.setup) for lesson in expansion_course("burgundy")]
    assert taught == [[expansion] for expansion in EXPANSION_IDS]


@every_lesson
def test_every_place_can_be_resumed(lesson):
    for _, _, walk, _ in {way[2].number: way for way in all_ways(lesson.key)}.values():
        again = Walk(lesson)
        again.resume(walk.number, walk.own)
        assert (again.number, again.moves) == (walk.number, walk.moves)
