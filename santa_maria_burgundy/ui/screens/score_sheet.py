"""The last screen: who won, and how."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHeaderView, QWidget

from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.storage.record import Record
from santa_maria_burgundy.ui import theme
from santa_maria_burgundy.ui.frontend import Frontend, get_frontend
from santa_maria_burgundy.ui.i18n import listing, tr
from santa_maria_burgundy.ui.kit.geometry import Rect
from santa_maria_burgundy.ui.kit.pieces import Align, Group, Panel, Piece, Sprite, label, shield
from santa_maria_burgundy.ui.models.scores import ScoreModel
from santa_maria_burgundy.ui.widgets import (
    STRETCH,
    Picture,
    column,
    frame,
    push_button,
    row,
    score_table,
    text,
)


class ScoreSheet(QWidget):
    rematch_wanted = Signal()
    same_deal_wanted = Signal()
    table_wanted = Signal()
    home_wanted = Signal()

    def __init__(self, record: Record, state: State) -> None:
        super().__init__()
        frontend = get_frontend(record.game.id)
        # A conceded game is scored as it stands.
        ranking = sorted(
            state.ranking(),
            key=lambda seat: (seat in record.meta.resigned, -state.projected_score(seat)),
        )
        self.headline = text(_headline(record, state, ranking), "title", wrap=True)
        self.scores = ScoreModel(frontend, [seat.name for seat in record.seats])
        self.scores.follow(state)
        table = score_table(self.scores, "sheet")
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.notes = text(
            "\n".join([*frontend.result_notes(state), *_notes(record, state, ranking)]),
            "muted",
            wrap=True,
        )
        podium = Picture(_podium(record, state, ranking))
        table.verticalHeader().setMaximumSectionSize(64)
        left = column(Picture(_boards(frontend, state, ranking)), podium, self.notes)
        left.setStretch(0, 7)
        left.setStretch(1, len(ranking) + 1)
        body = row(frame(column(left, margin=12)), frame(column(table, margin=12)), gap=18)
        body.setStretch(0, 2)
        body.setStretch(1, 3)
        self.rematch = push_button(tr("Rematch"), self.rematch_wanted.emit, "primary")
        self.same_deal = push_button(tr("The same deal again"), self.same_deal_wanted.emit)
        self.table = push_button(tr("Look at the table"), self.table_wanted.emit)
        self.home = push_button(tr("Home"), self.home_wanted.emit, picture="home")
        buttons = row(self.home, self.table, STRETCH, self.same_deal, self.rematch)
        layout = column(self.headline, body, buttons, gap=14)
        layout.setStretch(1, 1)
        layout.setContentsMargins(28, 16, 28, 20)
        self.setLayout(layout)


def _boards(frontend: Frontend, state: State, ranking: list[int]) -> Group:
    across = min(len(ranking), 2)
    area = Rect(0, 0, 480, 400 if len(ranking) != 2 else 330)
    lines = area.inset(10).rows(-(-len(ranking) // across), 8)
    places = [place for line in lines for place in line.columns(across, 10)]
    pieces = [Piece(Panel("#a8101218", radius=10, backdrop=frontend.cover), area)]
    for seat, place in zip(ranking, places, strict=False):
        board = place.fit(1, 1)
        pieces.append(Piece(frontend.final_look(state, seat), board))
        pieces.append(Piece(shield(seat), Rect(board.x - 8, board.y - 8, 30, 30)))
    return Group(area.w, area.h, tuple(pieces))


def _headline(record: Record, state: State, ranking: list[int]) -> str:
    best = ranking[0]
    name, points = record.seats[best].name, state.score(best)
    if best in record.meta.resigned:
        return tr("{name} resigns", name=name)
    if not state.over and state.seats - len(record.meta.resigned) > 1:
        return tr("The game is given up, with {name} ahead", name=name)
    if not state.over:
        return tr("{name} wins by resignation", name=name)
    if not state.winners():
        return tr("{points} points: not enough to win", points=points)
    return tr("{name} wins with {points} points", name=name, points=points)


def _notes(record: Record, state: State, ranking: list[int]) -> list[str]:
    def names(seats: tuple[int, ...]) -> str:
        return listing([record.seats[seat].name for seat in seats])

    notes = []
    if state.over and len(ranking) > 1 and state.score(ranking[0]) == state.score(ranking[1]):
        notes.append(tr("The tie-break decided the winner."))
    if record.meta.resigned:
        notes.append(tr("Resigned: {names}", names=names(record.meta.resigned)))
    if record.meta.assisted:
        notes.append(
            tr(
                "Assisted by undo, a bot or a known deal: {names}",
                names=names(record.meta.assisted),
            )
        )
    if record.seed is not None:
        notes.append(tr("Seed {seed}", seed=record.seed))
    return notes


def _podium(record: Record, state: State, ranking: list[int]) -> Group:
    area = Rect(0, 0, 480, 50 * len(ranking))
    pieces = []
    for place, (seat, line) in enumerate(zip(ranking, area.rows(len(ranking), 6), strict=True)):
        won = (
            place == 0 and seat not in record.meta.resigned and (state.winners() or not state.over)
        )
        rank, rest = line.inset(8, 5).cut_left(36, 6)
        emblem, rest = rest.cut_left(34, 10)
        score, name = rest.cut_right(80)
        pieces += [
            Piece(Panel("#18ffffff", theme.GOLD if won else ""), line.inset(1)),
            Piece(Sprite("common/trophy"), rank) if won else label(rank, str(place + 1), size=20),
            Piece(shield(seat), emblem),
            label(name, record.seats[seat].name, size=20, align=Align.LEFT),
            label(
                score,
                str(state.projected_score(seat)),
                size=24,
                colour=theme.GOLD,
                align=Align.RIGHT,
            ),
        ]
    return Group(area.w, area.h, tuple(pieces))
