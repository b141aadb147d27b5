"""The words for the facts that `coach.burgundy` finds."""

from typing import Final

from santa_maria_burgundy.burgundy.deal import PHASE_LETTERS
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core.errors import Phrase
from santa_maria_burgundy.ui.base.i18n import listing, tr
from santa_maria_burgundy.ui.games.burgundy import words
from santa_maria_burgundy.ui.games.burgundy.expansions import reasons as expansion_reasons
from santa_maria_burgundy.ui.games.burgundy.expansions.words import (
    reward_in_a_sentence,
    shield_rule,
    shield_title,
)
from santa_maria_burgundy.ui.model.frontend import FactWording, ValueWords


def wording(state: BurgundyState) -> FactWording:
    edition, alone = state.edition, state.seats == 1
    values: ValueWords = {
        **dict.fromkeys(("tile", "other", "charter"), words.the_tile),
        **dict.fromkeys(("goods", "fewer_goods"), words.goods_pile),
        "rule": lambda tile: words.tile_rule(tile, edition, alone),
        "effect": lambda tile: words.tile_effect(tile, edition, alone),
        "tiles": lambda tiles: listing([words.the_tile(tile) for tile in tiles]),
        "region": lambda region: words.region_name(*region),
        "depot": lambda depot: words.depots_name((depot,)),
        "depots": words.depots_name,
        "colour": words.colour_name,
        "colours": lambda colours: listing([words.colour_name(colour) for colour in colours]),
        "phase": lambda phase: PHASE_LETTERS[phase],
        "points": words.points,
        "rounds": words.rounds,
        "spaces": words.spaces,
        "tile_count": words.tile_count,
        "workers": words.worker_count,
        "shield": shield_title,
        "power": lambda shield: shield_rule(shield, edition),
        "rewards": lambda rewards: tr("; ").join(map(reward_in_a_sentence, rewards)),
    }
    fields = {"effect": "rule", "power": "rule", "fewer_goods": "fewer", "tile_count": "tiles"}
    return FactWording(_SENTENCES | expansion_reasons.SENTENCES, values, fields)


_SENTENCES: Final = {
    "castle-touches": Phrase(
        "The better castle touches {colours} spaces, which the other does not."
    ),
    "castle-spares-region": Phrase(
        "{Played} uses up a 1-space castle region, and the first castle scores nothing. A castle "
        "placed there later would score up to {points}."
    ),
    "more-reach": Phrase(
        "After the better plan, {count} empty spaces are within reach; after {played}, {fewer}."
    ),
    "nears-region": Phrase(
        "The better plan brings the {region} within {tiles} of completion, which scores {points} "
        "plus the phase bonus."
    ),
    "finishes": Phrase("The better plan finishes the {region} for {points}."),
    "finishes-in-time": Phrase(
        "The better plan finishes the {region} for {points} in the last round of phase {phase}; "
        "next round it is worth 2 less."
    ),
    "finishes-early": Phrase(
        "The better plan finishes the {region} in phase {phase} for {points}: {more} more than in "
        "phase E."
    ),
    "wins-bonus-race": Phrase(
        "The better plan fills the last {colour} space and wins the bonus of {points} before "
        "{name}, who is {spaces} from it."
    ),
    "wins-bonus": Phrase(
        "The better plan fills the last {colour} space and wins the bonus of {points}."
    ),
    "nears-bonus": Phrase(
        "The better plan gets within 1 space of the {colour} bonus of {points}; {name} is "
        "{spaces} from it."
    ),
    "herd-scores-again": Phrase(
        "The better plan scores {points} with {tiles}, as the {count} already in that pasture "
        "score again."
    ),
    "herd-grows-first": Phrase(
        "The better plan keeps {tile} until the herd has grown: that tile then scores {points} "
        "instead of {less}."
    ),
    "animals-score": Phrase("The better plan scores {points} with {tiles}."),
    "mine-before-payout": Phrase(
        "The better plan places a mine just before this phase’s payout: {count} silver by the end "
        "of the game."
    ),
    "mine": Phrase(
        "The better plan places a mine, which pays {count} silver by the end of the game."
    ),
    "knowledge-scores-at-end": Phrase(
        "The better plan places {tile}, already worth {points} at the end."
    ),
    "knowledge-scores-now": Phrase("The better plan places {tile} for {points}."),
    "knowledge-at-work": Phrase(
        "The better plan puts {tile} to work with {rounds} to come. {rule}"
    ),
    "charter": Phrase("The better plan places {tile}, which scores {points} with {charter}."),
    "watchtower": Phrase("The better plan places a watchtower for {points}."),
    "takes-to-finish": Phrase(
        "The better plan takes {tile} from {depot}, which can finish the {region} next round for "
        "{points}."
    ),
    "takes-for-herd": Phrase(
        "The better plan takes {tile} from {depot}, which would score {points} with the herd "
        "already in the pasture."
    ),
    "takes-mine": Phrase(
        "The better plan takes a mine from {depot}: placed next round, it pays {count} silver by "
        "the end."
    ),
    "takes-knowledge": Phrase(
        "The better plan takes {tile} from {depot}, which would already score {points}."
    ),
    "takes-castle": Phrase(
        "The better plan takes a castle from {depot}, which gives its action back when placed; "
        "the duchy has {spaces} for it."
    ),
    "takes-animals": Phrase(
        "The better plan takes {tile} from {depot}, worth at least {points} when placed."
    ),
    "takes": Phrase("The better plan takes {tile} from {depot}. {rule}"),
    "takes-ship-to-overtake": Phrase(
        "The better plan takes a ship from {depot}, which can overtake {names} in turn order."
    ),
    "takes-ship": Phrase(
        "The better plan takes a ship from {depot}, with {spaces} for ships still empty."
    ),
    "leaves-tile": Phrase(
        "{Played} leaves {tile} in {depot} to {name}, who could score {points} with that tile."
    ),
    "taken-too-late": Phrase(
        "{Played} takes {tile} in the last round, and stored tiles score nothing."
    ),
    "taken-without-space": Phrase("{Played} takes {tile}, which no empty space can take."),
    "taken-out-of-reach": Phrase("{Played} takes {tile}, for which no space is within reach."),
    "surplus-tiles": Phrase("{Played} leaves {count} {colour} tiles in storage for only {spaces}."),
    "also-buys": Phrase(
        "The better plan also buys {tile}, at no cost in dice; {played} leaves {silver} silver "
        "unspent."
    ),
    "discards": Phrase("{Played} overfills the storage and has to discard {tile}."),
    "discards-other": Phrase("{Played} discards {tile}; the better plan gives up {other} instead."),
    "keeps-room": Phrase(
        "{Played} leaves the storage full; the better plan keeps room for {tiles}."
    ),
    "sells-more": Phrase("The better plan sells {goods} for {points}; {played} gets only {fewer}."),
    "sells": Phrase("The better plan sells {goods} for {points}, and earns silver by it."),
    "sells-in-last-round": Phrase(
        "The better plan sells {goods} for {points}; unsold, they score 1 each."
    ),
    "sells-single-tile": Phrase(
        "{Played} spends a die on selling a single goods tile, for {points}."
    ),
    "loads-more": Phrase(
        "The better plan loads {goods} at {depots}, worth {points} when sold; {played} loads only "
        "{fewer}."
    ),
    "loads": Phrase("The better plan loads {goods} at {depots}, worth {points} when sold."),
    "overtakes-before-refill": Phrase(
        "The better plan moves ahead of {names} in turn order, just before the depots are refilled."
    ),
    "overtakes": Phrase("The better plan moves ahead of {names} in turn order."),
    "spends-workers": Phrase(
        "{Played} spends {workers} and has {left} left; the better plan ends the turn with {kept}."
    ),
    "more-workers": Phrase(
        "The better plan ends the turn with {workers} for turning dice; {played}, with {left}."
    ),
    "needless-hiring": Phrase(
        "{Played} spends an action on hiring, with {workers} already in hand."
    ),
    "silver-for-purchase": Phrase(
        "The better plan ends the turn with {silver} silver, enough for a purchase; {played}, "
        "with {less}."
    ),
    "more-silver": Phrase(
        "The better plan ends the turn with {silver} silver against {less}; each is worth at "
        "least a point."
    ),
    "fills-more": Phrase(
        "The better plan fills {spaces} and {played} {fewer}, with {empty} to fill and {rounds} "
        "to come."
    ),
    "places-more": Phrase(
        "The better plan gets {tiles} into the duchy this turn; {played}, {fewer}."
    ),
    "castle-action": Phrase(
        "The better plan places a castle and so gets {count} actions out of the turn, against "
        "{fewer}."
    ),
    "more-actions": Phrase(
        "Counting those that need no die, the better plan gets {count} actions out of the turn, "
        "against {fewer}."
    ),
    "unused-effect": Phrase("{Played} places {tile} and gets nothing from its effect."),
    "reaches-target": Phrase(
        "The better plan reaches the target of {target} and earns an extra action; {played} stops "
        "{missing} short."
    ),
    "nears-target": Phrase(
        "The better plan ends {points} from the next extra action; {played}, {missing}."
    ),
    "claims-tile": Phrase(
        "The better plan fills a colour, and so places {tile} from the black depot for free."
    ),
    "to-finish": Phrase("finishes the {region}"),
    "to-win-bonus": Phrase("wins the {colour} bonus"),
    "to-sell": Phrase("sells {goods}"),
    "to-take": Phrase("takes {tile} from {depot}"),
    "to-place": Phrase("places {tile}"),
}


def lesson(theme: str) -> str:
    return {
        "regions": tr("Work towards finishing regions, since they pay more the earlier they close"),
        "bonuses": tr("Watch the races to fill a colour"),
        "herds": tr("Collect animals of one kind in one pasture"),
        "engine": tr("Get mines and knowledge while they still have time to pay"),
        "goods": tr("Load full quays, and sell goods in large lots"),
        "ships": tr("Use ships to move ahead in turn order"),
        "tiles": tr("Take the tiles that your duchy can use soon"),
        "tempo": tr("Look for the turn that gets the most actions and placements"),
        "means": tr("Spend workers and silver only where they gain the most"),
        "shields": tr("Weigh a shield against two dice and its tribute"),
        "posts": tr("Build along the way between the border posts"),
        "route": tr("Sell goods in the order that your trade route asks for"),
    }[theme]
