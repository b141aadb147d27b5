"""Where the three editions and the options differ."""

from typing import Final

from santa_maria_burgundy.burgundy.expansions.hooks import Expansion
from santa_maria_burgundy.core.copying import Copyable
from santa_maria_burgundy.core.game import Option, OptionValue

RULES_REVISION: Final = 2
HIGHEST_TARGET: Final = 55

OPTIONS: Final = (
    Option("edition", ("2011", "2019", "special")),
    Option("tie_break", ("fewest-empty", "most-empty")),
    Option("jettison", (False, True)),
    Option("target", (50, 45, 46, 47, 48, 49, 51, 52, 53, 54, HIGHEST_TARGET)),
    Option("first_castle", ("free", "printed"), file_format=2),
)


class Edition(Copyable):
    """The options of one game, as named rule switches."""

    def __init__(
        self,
        options: dict[str, OptionValue],
        rules: int = RULES_REVISION,
        starts_in_centre: bool = False,
        expansions: tuple[Expansion, ...] = (),
    ) -> None:
        name = str(options["edition"])
        self.name: Final = name
        self.options: Final = options
        self.rules: Final = rules
        self.expansions: Final = expansions
        self.limits_raised_regions: Final = name != "special"
        """Whether inns and shields raise a region to size 8 at most."""
        self.points_per_goods_type: Final = 3 if name == "2011" else 2
        self.points_per_bonus_tile: Final = 2 if name == "2011" else 3
        self.buy_during_action: Final = name != "2011"
        self.k6_buys_anywhere: Final = name != "special"
        self.k6_pays_with_workers: Final = name == "2019"
        self.k6_fetches_buildings: Final = name == "special"
        self.most_empty_wins_tie: Final = options["tie_break"] == "most-empty"
        self.jettison: Final = bool(options["jettison"])
        self.first_target: Final = int(str(options["target"]))
        """Only the solo game has one."""
        self.starts_in_centre: Final = starts_in_centre
        """Whether the first castle has no choice of space."""
        self.phase_scores_apart: Final = rules >= 2
        """Solo: a region's size and its phase are two scorings."""
        self.further_claim_is_optional: Final = rules >= 2
        """Solo: if a claimed tile itself fills a colour, that colour's tile may be declined."""
