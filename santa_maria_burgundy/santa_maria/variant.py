"""The options and the pieces of one game."""

from typing import Final

from santa_maria_burgundy.core.copying import Copyable
from santa_maria_burgundy.core.game import Option, Setup
from santa_maria_burgundy.santa_maria.catalogue import Catalogue, catalogue_of
from santa_maria_burgundy.santa_maria.components import ColonyBoard, ComponentSet

OPTIONS: Final = (
    Option("setup", ("standard", "choose", "advanced")),
    Option("blue_dice", ("own", "shared")),
    Option("hide_scores", (False, True)),
)


class Variant(Copyable):
    """A completed set-up, as named rule switches."""

    def __init__(self, setup: Setup) -> None:
        components = setup.components
        assert isinstance(components, ComponentSet)
        self.setup: Final = setup
        self.components: Final[ComponentSet] = components
        self.catalogue: Final[Catalogue] = catalogue_of(components)
        self.seats: Final[int] = setup.seats
        self.solo: Final[bool] = setup.seats == 1
        self.advanced: Final[bool] = setup.options["setup"] == "advanced"
        self.choose_boards: Final[bool] = setup.options["setup"] == "choose"
        self.shared_blue: Final[bool] = setup.options["blue_dice"] == "shared"
        """For the window alone: the rules never look at it."""
        named = [board.name for board in setup.boards if board is not None]
        self.spare_boards: Final[list[ColonyBoard]] = [
            board for board in components.a_boards if board.name not in named
        ]
        """The A boards that the set-up gives to nobody."""
        self.dealt_boards: Final[int] = (
            0 if self.advanced or self.choose_boards else setup.seats - len(named)
        )
