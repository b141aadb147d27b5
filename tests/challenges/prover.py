"""Lets a bot attempt a shipped challenge, and stores the game if it earns gold.

python -m tests.challenges.prover ID [LEVEL [TRIES]]
"""

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

from santa_maria_burgundy.ai.bot import ask
from santa_maria_burgundy.ai.learning.bots import NetBot
from santa_maria_burgundy.ai.levels import generation_of, make_bot
from santa_maria_burgundy.ai.margin import lead
from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.challenge import GOLD
from santa_maria_burgundy.play.decisions import decisions
from santa_maria_burgundy.play.standing import forfeited_by, replayed, standing_of
from santa_maria_burgundy.storage.records import write_record
from santa_maria_burgundy.storage.solo.challenge_files import shipped_challenges
from tests.challenges.steering import steering

PROOFS = Path(__file__).with_name("proofs")
_WHIMS = (2, 4, 6)
"""After the first try, plans within so many points of the best get their chance too."""


def shipped():
    records = (record for game in GAME_IDS for record in shipped_challenges(get_game(game)))
    return {record.meta.challenge.id: record for record in records}


def attempt(record, level, seed=0):
    """The finished game. `ask` hides the deal, and the rivals play as they do in the window."""
    challenge, (state, played) = record.meta.challenge, replayed(record)
    bots = [make_bot(record.game.id, name or level) for name in challenge.bots]
    if isinstance(bots[challenge.seat], NetBot):
        forfeits = partial(forfeited_by, record, state, played)
        _aim(bots[challenge.seat], record, forfeits, whim=_WHIMS[seed % 3] if seed else 0)
    while not state.over:
        luck = seed if state.mover == challenge.seat else record.seed or 0
        for move in ask(bots[state.mover], state, Rng(luck, f"bot/{len(played)}")):
            played.append((state.mover, move))
            state.apply(move)
    seats = [replace(s, generation=generation_of(record.game.id, s.bot)) for s in record.seats]
    return replace(record, seats=tuple(seats), moves=tuple(move for _, move in played))


def _aim(bot, record, forfeits, whim):
    challenge = record.meta.challenge
    conditions = challenge.limits + challenge.goals[-1].conditions
    extras = list(filter(None, (steering(record.game.id, each) for each in conditions)))
    new_judge, margin_plans = bot.new_judge, bot.margin_plans

    def steered_judge(root):
        judge = new_judge(root)
        plain = judge.values

        def values(states, seat):
            own = extras if seat == challenge.seat else []
            pairs = zip(states, plain(states, seat), strict=True)
            return [value + sum(extra(state, seat) for extra in own) for state, value in pairs]

        judge.values = values
        return judge

    def allowed_plans(state, rng):
        plans = sorted(margin_plans(state, rng), key=lambda p: whim * rng.fraction() - p.value)
        return [next((plan for plan in plans if not forfeits(plan.moves)), plans[0])]

    bot.level = replace(bot.level, plays_to_win=False)
    bot.new_judge, bot.margin_plans = steered_judge, allowed_plans


def _merit(game):
    """How near the game comes to gold, and then its margin."""
    gold = standing_of(game).goals[GOLD]
    short = sum(abs(each.value - each.target) + 1 for each in gold if not each.met)
    return -short, lead(game.state().scores(), game.own_seat)


def main(challenge_id, level="expert", tries=1):
    """Each later try keeps the beginning of the best game so far, as a player's might."""
    start = best = shipped()[challenge_id]
    for seed in range(int(tries)):
        stops = [span.start for span in decisions(best) if span.start > len(start.moves)]
        kept = Rng(seed, "kept").choice([len(start.moves), *stops[: len(stops) * 3 // 4]])
        game = attempt(start.with_moves(best.moves[:kept]), level, seed)
        best = max(best, game, key=_merit) if seed else game
        medal = standing_of(game).medal
        print(f"{game.state().scores()}: {medal or 'no medal'}")
        if medal == GOLD:
            write_record(game, PROOFS / f"{challenge_id}.json")
            return 0
    return 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
