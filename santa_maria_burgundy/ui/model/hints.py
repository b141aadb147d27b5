"""A hint's plans. They stay for as long as the player follows one."""

from collections.abc import Sequence

from santa_maria_burgundy.coach.candidates import Candidate
from santa_maria_burgundy.play.policies import allows_help
from santa_maria_burgundy.ui.model.candidates import CandidateModel, Moves
from santa_maria_burgundy.ui.model.game import GameModel

_MOST_PLANS = 4


class HintModel(CandidateModel):
    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        model.changed.connect(self._follow_game)

    @property
    def available(self) -> bool:
        """Not where the turn only waits to be ended: that hint would cost more than it says."""
        game = self._game
        return allows_help(game) and game.awaits_person and game.position.forced is None

    def ask(self, own_plans: Sequence[Moves] = ()) -> None:
        if self.available:
            self.analyse(self._game.position, dict.fromkeys(own_plans, False))

    def rest_of(self, plan: Candidate) -> Moves:
        """What is left of a plan; nothing once the player has gone another way."""
        position = self._game.position
        played = position.moves()[self.origin.depth :]
        on_course = position.follows(self.origin) and plan.moves[: len(played)] == played
        return plan.moves[len(played) :] if on_course else ()

    def _receive(self, plans: list[Candidate] | None) -> None:
        if not self.plans:
            self._game.mark_assisted(self._game.state.mover)
            self._model.save()
        super()._receive([p for rank, p in enumerate(plans or ()) if rank < _MOST_PLANS or p.asked])

    def _follow_game(self) -> None:
        if any(map(self.rest_of, self.plans)):
            self.pause()  # The list must not change under a player who has begun to follow it.
        elif self.plans or self.searching:
            self.dismiss()
