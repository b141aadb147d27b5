"""Goals, medals and attempts in words."""

from datetime import date

from PySide6.QtCore import QDate, QDateTime, QLocale

from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.core.registry import get_game
from santa_maria_burgundy.play import challenge as terms
from santa_maria_burgundy.play.challenge import Challenge, Condition
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.results import Result
from santa_maria_burgundy.play.solo_rules import Fulfilment, counts_spaces
from santa_maria_burgundy.ui.base.i18n import challenge_text, listing, tr
from santa_maria_burgundy.ui.base.pieces import signed
from santa_maria_burgundy.ui.model.frontend import Frontend


def medal_name(medal: str) -> str:
    names = {
        terms.BRONZE: tr("Bronze"),
        terms.SILVER: tr("Silver", "medal"),
        terms.GOLD: tr("Gold", "medal"),
    }
    return names.get(medal) or tr("No medal")


def profile_name(name: str) -> str:
    return name or tr("Player 1")


def day_name(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), tr("dddd d MMMM"))


def moment(seconds: int) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(seconds), tr("d MMM yyyy, HH:mm"))


def occasion(record: Record) -> str:
    """What a game with medals is played as."""
    if record.meta.challenge is not None:
        return challenge_text(record.meta.challenge.title)
    if record.meta.daily is not None:
        return tr("The deal of {day}", day=day_name(record.meta.daily))
    return tr("The solo game")


def score_words(game: Game, seats: int, score: int) -> str:
    if counts_spaces(game, seats):
        return tr("1 space") if score == 1 else tr("{count} spaces", count=score)
    return tr("1 point") if score == 1 else tr("{points} points", points=score)


def result_words(result: Result) -> str:
    score = score_words(get_game(result.game), 1 + len(result.rivals), result.score)
    if result.rounds:
        return tr("{score} in {count} rounds", score=score, count=result.rounds)
    return score


def award_name(result: Result) -> str:
    """The medal of a game that is played for one."""
    return medal_name(result.medal) if result.for_medals else tr("Unofficial")


def try_name(result: Result) -> str:
    if not result.counts:
        return tr("Recorded") if result.recorded else tr("From a position")
    if result.assisted:
        return tr("Repeated, assisted") if result.repeated else tr("Assisted")
    return tr("Repeated") if result.repeated else tr("Clean first try")


def condition_words(condition: Condition, frontend: Frontend) -> str:
    amount, subject = condition.amount, condition.subject
    match condition.kind:
        case terms.SCORE:
            return tr("Score {points}", points=amount)
        case terms.POINTS:
            return tr(
                "{reason}: {points} points", reason=frontend.reason_name(subject), points=amount
            )
        case terms.ACHIEVEMENT:
            return frontend.achievement(subject).name
        case terms.MARGIN if amount > 0:
            return tr("Win by {points}", points=amount)
        case terms.MARGIN if amount < 0:
            return tr("Trail by {points} at most", points=-amount)
        case terms.MARGIN:
            return tr("End level or ahead")
        case terms.FILLED:
            return tr("Fill {count} spaces", count=amount)
        case terms.ROUNDS:
            return tr("Board full by round {round}", round=amount)
        case terms.LIMIT if amount:
            return tr("{moves}: at most {count}", moves=frontend.moves_name(subject), count=amount)
        case terms.LIMIT:
            return tr("{moves}: none", moves=frontend.moves_name(subject))
    return tr("Win")


def briefing(challenge: Challenge, frontend: Frontend) -> str:
    """Its description, and what each achievement among its goals asks for."""
    conditions = (each for goal in challenge.goals for each in goal.conditions)
    names = dict.fromkeys(each.subject for each in conditions if each.kind == terms.ACHIEVEMENT)
    asked = (
        tr("{name}: {task}", name=about.name, task=about.status)
        for about in map(frontend.achievement, names)
    )
    return "\n".join(filter(None, (challenge_text(challenge.description), *asked)))


def forfeit_warning(lost: dict[str, Condition], frontend: Frontend) -> str:
    """Empty if no medal is lost."""
    if not lost:
        return ""
    limits = [condition_words(limit, frontend) for limit in dict.fromkeys(lost.values())]
    return tr(
        "This breaks a limit ({limits}), and puts {medals} out of reach.",
        limits=listing(limits),
        medals=listing([medal_name(medal) for medal in lost]),
    )


def is_a_lead(progress: Fulfilment) -> bool:
    kind = progress.condition.kind
    return kind == terms.MARGIN or (kind == terms.WIN and not progress.target)


def count_words(progress: Fulfilment) -> str:
    if is_a_lead(progress):
        return signed(progress.value)
    if progress.condition.kind == terms.LIMIT and not progress.target:
        return tr("broken") if progress.lost else tr("kept")
    return tr("{held}/{most}", held=progress.value, most=progress.target)
