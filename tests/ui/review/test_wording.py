"""Every fact that the coach's source can make has a sentence, whose fields its values fill."""

import ast
from pathlib import Path

import pytest

import translations
from santa_maria_burgundy.coach import reasons
from santa_maria_burgundy.core.registry import GAME_IDS, game_part
from santa_maria_burgundy.ui.features.review.reasons import wording
from santa_maria_burgundy.ui.model.frontend import get_frontend
from tests.ui.records import fresh


def kinds_in(node, function):
    """The strings that a call's first argument can be."""
    match node:
        case ast.Constant(kind):
            return [kind]
        case ast.IfExp(body=one, orelse=other):
            return kinds_in(one, function) + kinds_in(other, function)
    (assigned,) = (
        each.value
        for each in ast.walk(function)
        if isinstance(each, ast.Assign) and ast.unparse(each.targets[0]) == node.id
    )
    return kinds_in(assigned, function)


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
                    names = {key.value for key in values.keys}
                case _:
                    continue
            yield from ((each, names) for each in kinds_in(kind, function))


@pytest.mark.parametrize("game", GAME_IDS)
def test_facts_and_sentences_match_one_to_one(game):
    words = wording(get_frontend(game), fresh(game=game).state(), [])
    paths = [Path(reasons.__file__), *Path(game_part("coach", game).__file__).parent.glob("*.py")]
    made = [fact for path in paths for fact in facts_made_in(path)]
    assert {kind for kind, _ in made} == words.sentences.keys()
    for kind, names in made:
        fields = sorted(name for name, _ in translations.fields(words.sentences[kind].template))
        assert sorted(words.fields.get(name, name) for name in names) == fields, kind


@pytest.mark.parametrize("game", GAME_IDS)
def test_only_whole_numbers_go_without_words(game):
    words = wording(get_frontend(game), fresh(game=game).state(), [])
    types = game_part("coach", game).plans.Values.__annotations__
    assert {kind for name, kind in types.items() if name not in words.values} == {int}
