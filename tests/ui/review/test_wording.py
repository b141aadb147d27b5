"""Every fact that the coach's source can make has a sentence, whose fields its values fill."""

import ast
from pathlib import Path

import pytest

import translations
from santa_maria_burgundy.coach import facts, reasons
from santa_maria_burgundy.coach.summary import RIVALS_THEME
from santa_maria_burgundy.core.registry import GAME_IDS, game_part
from santa_maria_burgundy.ui.model.explainer import Explainer
from santa_maria_burgundy.ui.model.frontend import get_frontend
from tests.ui.records import fresh


def kinds_in(node, function):
    """The strings that a call's first argument can be."""
    match node:
        case ast.Constant(kind):
            return [kind]
        case ast.IfExp(body=one, orelse=other):
            return kinds_in(one, function) + kinds_in(other, function)
    return kinds_in(assigned_to(node, function), function)


def assigned_to(node, function):
    if not isinstance(node, ast.Name):
        return node
    (assigned,) = (
        each.value
        for each in ast.walk(function)
        if isinstance(each, ast.Assign) and ast.unparse(each.targets[0]) == node.id
    )
    return assigned


def facts_made_in(path):
    """The kind and the names of the values, for each `fact(...)` and `Fact(...)`."""
    for function in ast.parse(path.read_text(encoding="utf-8")).body:
        if getattr(function, "name", "") == "fact":
            continue
        for node in ast.walk(function):
            match node:
                case ast.Call(ast.Name("fact"), [kind, *_], keywords):
                    names = {each.arg for each in keywords} - {"topic", "reasons"}
                case ast.Call(ast.Name("Fact"), [kind, values, *_]):
                    names = {key.value for key in assigned_to(values, function).keys}
                case _:
                    continue
            yield from ((each, names) for each in kinds_in(kind, function))


def all_facts(game):
    own = Path(game_part("coach", game).__file__).parent.glob("*.py")
    paths = [Path(reasons.__file__), Path(facts.__file__), *own]
    return [fact for path in paths for fact in facts_made_in(path)]


def wording(game):
    return Explainer(fresh(game=game)).wording(fresh(game=game).state())


@pytest.mark.parametrize("game", GAME_IDS)
def test_each_of_a_games_facts_teaches_one_lesson(game):
    themes = facts.analyst_of(game).themes
    shared = {
        kind for module in (reasons, facts) for kind, _ in facts_made_in(Path(module.__file__))
    }
    themed = [kind for kinds in themes.values() for kind in kinds]
    assert sorted(themed) == sorted({kind for kind, _ in all_facts(game)} - shared)
    assert all(map(get_frontend(game).lesson, themes.keys() - {RIVALS_THEME}))


@pytest.mark.parametrize("game", GAME_IDS)
def test_facts_and_sentences_match_one_to_one(game):
    words, made = wording(game), all_facts(game)
    assert {kind for kind, _ in made} == words.sentences.keys()
    for kind, names in made:
        fields = sorted(name for name, _ in translations.fields(words.sentences[kind].template))
        fields = [name for name in fields if name.lower() != "played"]
        assert sorted(words.fields.get(name, name) for name in names) == fields, kind


@pytest.mark.parametrize("game", GAME_IDS)
def test_only_whole_numbers_go_without_words(game):
    words = wording(game)
    types = game_part("coach", game).plans.Values.__annotations__
    assert {kind for name, kind in types.items() if name not in words.values} == {int}
