"""What a finished game comes to, for its player. All of it follows from the record."""

from typing import NamedTuple

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.record import Record, Seat
from santa_maria_burgundy.play.solo_rules import solo_rules
from santa_maria_burgundy.play.standing import achievements_of, standing_of


class Result(NamedTuple):
    file: str
    profile: str
    profile_name: str
    game: str
    deal: str
    played: int
    """When it ended, in seconds since 1970."""
    board: str
    challenge: str
    title: str
    daily: str
    code: str
    score: int
    rounds: int
    """How many it took to fill the board in a solo game, or 0."""
    won: bool
    resigned: bool
    medal: str
    assisted: bool
    repeated: bool
    review_key: str
    """Names the review that fits this record, whether or not it has been made."""
    achievements: tuple[str, ...]
    rivals: tuple[tuple[str, str, bool], ...]
    """For each other seat: its name, its bot or the empty text, and whether it was beaten."""
    generations: tuple[int, ...]
    """Of each of those bots, or 0."""

    @property
    def merit(self) -> tuple[int, int]:
        """Fewer rounds break a tie."""
        return self.score, -self.rounds

    @property
    def clean(self) -> bool:
        """A first try without help."""
        return not (self.assisted or self.repeated)


def final_ranking(record: Record, state: State) -> list[int]:
    """A conceded game is scored as it stands, with those who resigned last."""
    return sorted(
        state.ranking(),
        key=lambda seat: (seat in record.meta.resigned, -state.conceded_score(seat)),
    )


def outcome_of(record: Record, stock: bool) -> Result:
    """`stock` tells whether the pieces are the built-in ones. The index fills in its own names."""
    state = record.unchecked_state()
    if not (state.over or record.conceded):
        raise BadInput("the game is not finished")
    meta, seat, ranking = record.meta, record.own_seat, final_ranking(record, state)
    board, resigned = record.setup.boards[seat], seat in meta.resigned
    standing = None if resigned else standing_of(record)
    # Swapping or standing in for a rival bot changes the task as much as a hint does.
    rivals_swapped = any(meta.challenge or record.seats[each].bot for each in meta.assisted)
    # The official medals are the same for everyone only on the same board and tiles.
    own_pieces = state.seats == 1 and meta.challenge is None and not stock
    rivals = {index: _opponent(record, index) for index in range(state.seats) if index != seat}
    return Result(
        file="",
        profile="",
        profile_name="" if meta.profile is None else meta.profile.name,
        game=record.game.id,
        deal="",
        played=int(meta.updated.timestamp()),
        board="" if board is None else board.name,
        challenge="" if meta.challenge is None else meta.challenge.id,
        title="" if meta.challenge is None else meta.challenge.title,
        daily="" if meta.daily is None else meta.daily.isoformat(),
        code=meta.code,
        score=state.conceded_score(seat),
        rounds=solo_rules(record.game).rounds_to_win(state),
        won=ranking[0] == seat and not resigned and (bool(state.winners()) or not state.over),
        resigned=resigned,
        medal="" if standing is None else standing.medal,
        assisted=seat in meta.assisted
        or rivals_swapped
        or own_pieces
        or (record.seats[seat].bot is not None and not resigned),
        repeated=meta.repeated,
        review_key="",
        achievements=achievements_of(record, state) if stock else (),
        rivals=tuple(
            (
                record.seats[index].name,
                rival.bot or "",
                not resigned and ranking.index(seat) < ranking.index(index),
            )
            for index, rival in rivals.items()
        ),
        generations=tuple(rival.played_generation or 0 for rival in rivals.values()),
    )


def _opponent(record: Record, seat: int) -> Seat:
    """A seat counts as a bot's only if that one bot, in one generation, played it throughout."""
    handovers = (
        each.move for each in record.seats[seat].handovers if each.move < len(record.moves)
    )
    players = {record.player_of(seat, move) for move in (0, *handovers)}
    alike = {(player.bot, player.played_generation) for player in players}
    return players.pop() if len(alike) == 1 else Seat("")
