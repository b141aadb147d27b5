import pickle

from santa_maria_burgundy.core.errors import BadInput, IllegalMove


def test_places_come_before_the_cause_on_one_line():
    error = BadInput("no tile {name}", name="a\nb").within("move {n}", n=2).within("the file")
    assert str(error) == "the file: move 2: no tile a b"


def test_templates_are_translated_and_values_stay_text():
    error = BadInput("no tile {name}", name="{name} no tile")
    translations = {"no tile {name}": "{name}: pas de tuile"}
    assert error.message(translations.get) == "{name} no tile: pas de tuile"


def test_an_error_survives_the_trip_between_processes():
    copy = pickle.loads(pickle.dumps(IllegalMove("die {n}", n=3).within("move 1")))
    assert (type(copy), str(copy)) == (IllegalMove, "move 1: die 3")
