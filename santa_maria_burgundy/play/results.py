"""What a finished game comes to, for its player. All of it follows from the record."""

from typing import NamedTuple

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import entries_of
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
    recorded: bool
    """Its luck was entered by hand."""
    from_position: bool
    """It began from a position that was set up, and is no challenge."""
    pieces: str
    """The name of the player's own set or board, or empty with the built-in ones."""
    pieces_key: str
    """A digest of what is printed on those."""
    expansions: str
    """Their ids, with commas between them."""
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
    def counts(self) -> bool:
        """Towards medals, achievements, bests and the record against bots."""
        return not (self.recorded or self.from_position)

    @property
    def for_medals(self) -> bool:
        """The official medals are the same for everyone only on the same board and tiles."""
        return self.counts and bool(self.challenge or not self.pieces)

    @property
    def clean(self) -> bool:
        """A first try without help."""
        return self.counts and not (self.assisted or self.repeated)


def final_ranking(record: Record, state: State) -> list[int]:
    """A conceded game is scored as it stands, with those who resigned last."""
    return sorted(
        state.ranking(),
        key=lambda seat: (seat in record.meta.resigned, -state.conceded_score(seat)),
    )


def outcome_of(record: Record, pieces: str, pieces_key: str) -> Result:
    """The index fills in its own names."""
    state = record.unchecked_state()
    if not (state.over or record.conceded):
        raise BadInput("the game is not finished")
    meta, seat, ranking = record.meta, record.own_seat, final_ranking(record, state)
    board, resigned = record.setup.boards[seat], seat in meta.resigned
    standing = None if resigned else standing_of(record)
    # Swapping or standing in for a rival bot changes the task as much as a hint does.
    rivals_swapped = any(meta.challenge or record.seats[each].bot for each in meta.assisted)
    rivals = {index: _opponent(record, index) for index in range(state.seats) if index != seat}
    result = Result(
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
        or (record.seats[seat].bot is not None and not resigned),
        repeated=meta.repeated,
        recorded=meta.recorded,
        from_position=record.origin is not None and meta.challenge is None,
        pieces=pieces,
        pieces_key=pieces_key,
        expansions=",".join(entries_of(record.setup.options.get("expansions", ()), ",")),
        review_key="",
        achievements=() if meta.recorded or record.origin else achievements_of(record, state),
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
    return result if result.for_medals else result._replace(medal="")


def _opponent(record: Record, seat: int) -> Seat:
    """A seat counts as a bot's only if that one bot, in one generation, played it throughout."""
    handovers = (
        each.move for each in record.seats[seat].handovers if each.move < len(record.moves)
    )
    players = {record.player_of(seat, move) for move in (0, *handovers)}
    alike = {(player.bot, player.played_generation) for player in players}
    return players.pop() if len(alike) == 1 else Seat("")
