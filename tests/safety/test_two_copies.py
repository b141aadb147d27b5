"""Two copies of the program on one data folder."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from santa_maria_burgundy.play.walk import Walk
from santa_maria_burgundy.storage.autosave import Autosaver
from santa_maria_burgundy.storage.changes import save_changes
from santa_maria_burgundy.storage.history.database import History
from santa_maria_burgundy.storage.lessons.files import course
from santa_maria_burgundy.storage.lessons.progress import load_progress, save_place
from santa_maria_burgundy.storage.profiles import Profiles, load_profiles, save_profiles
from santa_maria_burgundy.storage.records import read_record
from santa_maria_burgundy.storage.reviews.files import keep_review, kept_review
from santa_maria_burgundy.storage.saves import autosave, finished_dir, save_path, saved_paths
from santa_maria_burgundy.storage.settings import Settings, load_settings, settings_path
from santa_maria_burgundy.ui.model.profile_results import ProfileResults
from tests.storage.reviews.made_up import made_up
from tests.storage.samples import sample
from tests.ui.records import fresh, with_moves


def at_once(work, tasks):
    """Each thread takes the lock through a connection of its own, as a process would."""
    together = threading.Barrier(len(tasks))

    def start(task):
        together.wait()
        return work(task)

    with ThreadPoolExecutor(len(tasks)) as pool:
        return list(pool.map(start, tasks))


def saved_games():
    return sorted([str(move) for move in read_record(path).moves] for path in saved_paths())


def play(model, notation):
    model.play([model.state.parse(notation)])


def test_one_game_continued_in_both_becomes_two(launch):
    record = with_moves(fresh(None, None, None), "start at 18")
    autosave(record, finished=False)
    other, user = launch(record).table.model, launch(record)
    play(other, "start at 6")
    user.play("start at 2")
    assert user.table.alert.isVisible() and "another window" in user.table.trouble.text()
    user.wait_for_layout()
    user.play("start at 18")
    play(other, "start at 2")
    assert other.game.record.meta.id == record.meta.id and user.record.meta.repeated
    assert saved_games() == [
        ["start at 18", "start at 2", "start at 18"],
        ["start at 18", "start at 6", "start at 2"],
    ]


def test_a_game_held_during_a_review_does_not_replace_later_play():
    autosave(sample(9), finished=False)
    Autosaver(sample(5)).save(sample(6), finished=False)
    assert sorted(map(len, saved_games())) == [6, 9]


def test_a_game_finished_elsewhere_stays_finished():
    autosave(sample(5), finished=False)
    here, there = Autosaver(sample(5)), Autosaver(sample(5))
    there.save(sample(), finished=True)
    resigned = here.save(sample(5, resigned=(0,)), finished=True)
    assert resigned.meta.id != sample().meta.id
    lengths = sorted(len(read_record(path).moves) for path in finished_dir().iterdir())
    assert lengths == [5, len(sample().moves)]


def test_undoing_alone_or_a_deletion_elsewhere_makes_no_second_game():
    saver = Autosaver(sample(5))
    for moves in (6, 3, 4):
        saver.save(sample(moves), finished=False)
    save_path(sample()).unlink()
    saver.save(sample(5), finished=False)
    assert saved_paths() == [save_path(sample())]


def test_moves_made_at_the_same_instant_are_all_kept():
    autosave(sample(5), finished=False)
    tasks = [(Autosaver(sample(5)), sample(moves)) for moves in (6, 7, 8, 9)]
    at_once(lambda task: task[0].save(task[1], finished=False), tasks)
    assert sorted(map(len, saved_games())) == [6, 7, 8, 9]


def test_each_keeps_the_settings_that_it_changed():
    changes = [
        {"animation": 0.5},
        {"confirm_unused": False},
        {"last_setup": {"burgundy": {"strict": True}}},
        {"last_setup": {"solo": {"game": "burgundy"}}},
    ]
    at_once(lambda change: save_changes(Settings(), Settings(**change), settings_path()), changes)
    setups = {"burgundy": {"strict": True}, "solo": {"game": "burgundy"}}
    assert load_settings() == Settings(animation=0.5, confirm_unused=False, last_setup=setups)


def test_closing_one_window_keeps_a_setting_made_in_the_other(launch):
    one, other = launch().window, launch().window
    one.change_settings({"confirm_unused": False})
    other.close()
    assert not load_settings().confirm_unused and load_settings().window_geometry


def test_a_rename_outlives_the_other_windows_choice_of_profile(app):
    save_profiles(Profiles().renamed("Ann").with_new("Ben"))
    one, other = ProfileResults(app), ProfileResults(app)
    one.use(one.profiles.renamed("Benno"))
    other.use(other.profiles.chosen("first"))
    other.use(other.profiles.with_new("Cy"))
    assert list(load_profiles().names.values()) == ["Ann", "Benno", "Cy"]


def test_lessons_taken_at_once_are_all_noted():
    lessons = course("burgundy")
    at_once(save_place, [Walk(lesson) for lesson in lessons])
    assert set(load_progress().lessons) == {lesson.key for lesson in lessons}


def test_mistakes_solved_in_either_stay_solved():
    verdicts = made_up(sample(12), {})
    at_once(lambda index: keep_review(sample(12), verdicts, [index]), [0, 1, 2])
    assert kept_review(sample(12)).solved == {0, 1, 2}


def test_both_build_the_index_at_once(home):
    for name in "abc":
        autosave(sample(id=name), finished=True)

    def results(_):
        with closing(History()) as history:
            history.add(history.lacking())
            return len(history.results())

    assert at_once(results, range(3)) == [3, 3, 3]
    assert not list(home.glob("*damaged*"))
