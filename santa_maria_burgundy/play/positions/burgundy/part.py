"""What one expansion adds to a position. By default it adds nothing."""

from collections.abc import Iterator
from typing import Generic, TypeVar

from santa_maria_burgundy.burgundy.duchy import Duchy
from santa_maria_burgundy.burgundy.expansions.hooks import Expansion
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.play.luck.burgundy import BurgundyLuck
from santa_maria_burgundy.play.positions.burgundy.draft import BurgundyDraft
from santa_maria_burgundy.play.positions.claims import Claim
from santa_maria_burgundy.play.positions.composer import Fault

Rules = TypeVar("Rules", bound=Expansion)


class Part(Generic[Rules]):
    """Its methods go with those of `Composer`."""

    def __init__(self, rules: Rules, luck: BurgundyLuck) -> None:
        self.rules, self.luck = rules, luck

    def own_keys(self) -> tuple[str, ...]:
        """Those of `draft.ADDED_KEYS` that are its own."""
        return ()

    def reasons(self) -> tuple[str, ...]:
        """For the points that it gives before the end."""
        return self.rules.reasons()

    def capture(self, state: BurgundyState, draft: BurgundyDraft) -> None:
        pass

    def check_shape(self, draft: BurgundyDraft) -> None:
        pass

    def tidy(self, draft: BurgundyDraft, duchies: list[Duchy]) -> None:
        pass

    def broken_rules(self, draft: BurgundyDraft, duchies: list[Duchy]) -> Iterator[Fault]:
        return iter(())

    def claims(self, draft: BurgundyDraft) -> Iterator[Claim]:
        return iter(())

    def furnish(self, state: BurgundyState, draft: BurgundyDraft) -> None:
        """The base game's pieces are already there."""
