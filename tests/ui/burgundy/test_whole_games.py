"""From the home screen to the score sheet, by mouse."""

from tests.ui.whole_games import check_the_result, play_to_the_end, start_game


def test_two_people_at_one_screen(launch):
    user = launch()
    start_game(user, "burgundy", ["", ""], seed=11)
    play_to_the_end(user, seed=1)
    assert [seat.bot for seat in check_the_result(user).seats] == [None, None]


def test_a_person_against_a_bot_in_its_own_process(launch):
    user = launch()
    start_game(user, "burgundy", ["", "normal"], seed=12)
    process = user.table.autoplay.bots.process
    play_to_the_end(user, seed=2)
    assert process.is_alive() and not user.table.alert.isVisible()
    assert {seat.bot for seat in check_the_result(user).seats} == {None, "normal"}
    user.push(user.window.current.home)
    assert not process.is_alive()
