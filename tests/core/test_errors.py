import pickle

from santa_maria_burgundy.core.errors import BadInput, IllegalMove, Phrase


def test_places_come_before_the_cause_on_one_line():
    error = BadInput("no tile {name}", name="a\nb").within("move {n}", n=2).within("the file")
    assert str(error) == "the file: move 2: no tile a b"


def test_values_stay_text_and_phrases_are_filled_in():
    error = BadInput("no {name} in {place}", name="{place}", place=Phrase("depot {n}", n=2))
    assert str(error) == "no {place} in depot 2"


def test_an_error_survives_the_trip_between_processes():
    copy = pickle.loads(pickle.dumps(IllegalMove("die {n}", n=3).within("move 1")))
    assert (type(copy), str(copy)) == (IllegalMove, "move 1: die 3")
