"""All the seats of the new-game screen, and what they must agree on."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.storage.profiles import load_profiles, save_profiles
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.seat_names import stand_in_name
from santa_maria_burgundy.ui.features.new_game.boards import BoardOffer
from santa_maria_burgundy.ui.features.new_game.seat_card import SeatCard
from santa_maria_burgundy.ui.new_records import SeatChoice, profiles_seat


class Seating(QWidget):
    failed = Signal(object)
    pool_chosen = Signal(object)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.cards = [SeatCard(game, number + 1) for number in range(game.seat_counts[-1])]
        self._count = len(self.cards)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(12)
        for card in self.cards:
            card.kind.currentIndexChanged.connect(self._suggest_names)
            card.name.textChanged.connect(self._show_crests)
            card.crests.idClicked.connect(self._wear)
            card.board.chosen.connect(partial(self._agree_with, card))
            card.board.chosen_for_all.connect(self.give_to_all)
            card.board.pool_chosen.connect(self.pool_chosen)

    def choices(self) -> list[SeatChoice]:
        return [card.choice() for card in self.cards[: self._count]]

    def restore(self, seats: list[SeatChoice]) -> None:
        for card, seat in zip(self.cards, seats, strict=False):
            card.restore(seat)
        self._agree_with(self.cards[0])

    def arrange(self, count: int) -> None:
        self._count = count
        self._suggest_names()
        columns = 1 if count < 4 else 2
        for index, card in enumerate(self.cards):
            self._grid.addWidget(card, index // columns, index % columns)
            card.setVisible(index < count)
            card.spread(alone=count == 1)

    def use(self, offer: BoardOffer) -> None:
        for card in self.cards:
            card.board.use(offer)
        self._agree_with(self.cards[0])

    def give_to_all(self, board: str) -> None:
        for card in self.cards:
            card.board.choose(board)

    def _agree_with(self, leader: SeatCard, *_: object) -> None:
        """Boards are drawn for every seat or for none."""
        offer, value = leader.board.offer, leader.board.value
        for card in self.cards:
            if value in offer.draws or card.board.value in offer.draws:
                card.board.choose(value if value in offer.draws else offer.default)

    def _wear(self, livery: int) -> None:
        profiles = load_profiles()
        try:
            save_profiles(profiles.wearing(livery), profiles)
        except BadInput as error:
            self.failed.emit(error)
        self._show_crests()

    def _show_crests(self) -> None:
        seats, profiles = self.choices(), load_profiles()
        own = profiles_seat(seats)
        liveries = theme.liveries_round(len(seats), own, profiles.livery_of(profiles.current))
        for index, card in enumerate(self.cards):
            card.wear(liveries[index], index == own)

    def _suggest_names(self) -> None:
        cards = self.cards[: self._count]
        bots = [card.kind.currentData() or None for card in cards]
        for index, card in enumerate(cards):
            card.name.setPlaceholderText(stand_in_name(bots, index))
        self._show_crests()
