"""The names and rules of Burgundy's pieces, in plain words."""

from santa_maria_burgundy.burgundy import goods, knowledge, scoring, tiles
from santa_maria_burgundy.burgundy.edition import Edition
from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.core.game import OptionValue
from santa_maria_burgundy.ui.base.i18n import listing, tr
from santa_maria_burgundy.ui.games.burgundy.expansions import words as added


def edition_names() -> dict[OptionValue, str]:
    return {"2011": tr("2011"), "2019": tr("2019"), "special": tr("Special Edition")}


def colour_name(colour: int) -> str:
    names = (tr("castle"), tr("ship"), tr("animal"), tr("mine"), tr("knowledge"), tr("building"))
    return names[colour]


def goods_name(kind: int) -> str:
    names = (tr("wine"), tr("cheese"), tr("cloth"), tr("grain"), tr("honey"), tr("pottery"))
    return names[kind - 1]


def goods_amount(kind: int, count: int) -> str:
    return tr("{count} {goods}", count=count, goods=goods_name(kind))


def points(count: int) -> str:
    return tr("1 point") if count == 1 else tr("{count} points", count=count)


def money(silver: int, workers: int) -> list[str]:
    parts = [tr("{count} silver", count=silver)] if silver else []
    if workers:
        parts.append(worker_count(workers))
    return parts


def depots_name(depots: tuple[int, ...]) -> str:
    if depots == (tiles.BLACK_DEPOT,):
        return tr("the black depot")
    if len(depots) == 1:
        return tr("depot {number}", number=depots[0])
    return tr("depots {numbers}", numbers=listing([str(depot) for depot in depots]))


def reason_name(reason: str) -> str:
    return {
        scoring.REGIONS: tr("Regions"),
        scoring.PHASE_BONUS: tr("Phase bonuses"),
        scoring.COLOUR_BONUS: tr("Bonus tiles"),
        scoring.ANIMALS: tr("Animals"),
        scoring.WATCHTOWERS: tr("Watchtowers"),
        scoring.SALES: tr("Goods sold"),
        scoring.KNOWLEDGE: tr("Knowledge"),
        scoring.UNSOLD_GOODS: tr("Goods left"),
        scoring.SILVER: tr("Silver left"),
        scoring.WORKERS: tr("Workers left"),
        scoring.SPACES: tr("Spaces filled"),
        **added.reason_names(),
    }[reason]


def _building_name(building: int) -> str:
    return (
        tr("Warehouse"),
        tr("Watchtower"),
        tr("Carpenter’s workshop"),
        tr("Church"),
        tr("Market"),
        tr("Boarding house"),
        tr("Bank"),
        tr("City hall"),
        tr("White castle"),
        tr("Crane"),
    )[building]


def knowledge_name(number: int) -> str:
    if number > knowledge.SCORE_BONUS_TILES:
        return added.added_knowledge_name(number)
    if knowledge.SCORE_FIRST_BUILDING <= number < knowledge.SCORE_SPECIES:
        building = _building_name(number - knowledge.SCORE_FIRST_BUILDING)
        return tr("{building} charter", building=building)
    return {
        1: tr("Town planning"),
        2: tr("Miners’ guild"),
        3: tr("Haggling"),
        4: tr("Porters"),
        5: tr("River pilots"),
        6: tr("Open trade"),
        7: tr("Husbandry"),
        8: tr("Skilled labour"),
        9: tr("Masonry"),
        10: tr("Droving"),
        11: tr("Surveying"),
        12: tr("Carting"),
        13: tr("Hiring fees"),
        14: tr("Hiring fair"),
        15: tr("Wide trade"),
        24: tr("Menagerie"),
        25: tr("Bulk trade"),
        26: tr("Renown"),
    }[number]


def goods_pile(pile: int) -> str:
    return listing([goods_amount(kind, goods.count(pile, kind)) for kind in goods.kinds(pile)])


def tile_name(tile: Tile) -> str:
    if tile is tiles.BLANK:
        return tr("Blank")
    if tile is tiles.INN:
        return tr("Inn")
    if tile.colour == tiles.BUILDING:
        return _building_name(tile.variety)
    if tile.colour == tiles.KNOWLEDGE:
        return tr("{name} (#{number})", name=knowledge_name(tile.variety), number=tile.variety)
    if tile.colour == tiles.ANIMAL:
        return (
            tr("{count} cows", count=tile.animals),
            tr("{count} sheep", count=tile.animals),
            tr("{count} pigs", count=tile.animals),
            tr("{count} chickens", count=tile.animals),
            tr("{count} geese", count=tile.animals),
        )[tile.variety]
    return {tiles.CASTLE: tr("Castle"), tiles.SHIP: tr("Ship"), tiles.MINE: tr("Mine")}[tile.colour]


def tile_rule(tile: Tile, edition: Edition, alone: bool) -> str:
    effect = tile_effect(tile, edition, alone)
    if tile.colour == tiles.BUILDING:
        return tr("{effect} A city holds one of each building.", effect=effect)
    return effect


def tile_effect(tile: Tile, edition: Edition, alone: bool) -> str:
    if tile in tiles.ADDED_TILES:
        return added.added_tile_effect(tile, edition)
    if alone and (rule := _solo_rule(tile, edition)):
        return rule
    if tile.colour == tiles.BUILDING:
        return _effect(tile.variety)
    if tile.colour == tiles.KNOWLEDGE:
        return _knowledge_rule(tile.variety, edition)
    return {
        tiles.CASTLE: tr("When placed: take an extra action, as if with a die of any number."),
        tiles.SHIP: tr(
            "When placed: load the goods of any one depot, and move up the turn-order track."
        ),
        tiles.MINE: tr("Pays 1 silver at the end of every phase."),
        tiles.ANIMAL: tr(
            "When placed: 1 point for each animal on it, and for each of the same species "
            "already in that pasture."
        ),
    }[tile.colour]


def _solo_rule(tile: Tile, edition: Edition) -> str:
    """Empty where the solo game changes nothing."""
    if tile is tiles.BLANK:
        return tr("Fills a space of any colour, with the usual die. It has no effect of its own.")
    if tile.colour == tiles.SHIP:
        return tr(
            "When placed: load the goods of any one depot; those of the others are lost. "
            "Then you may give 5 goods for a blank."
        )
    if tile.colour != tiles.KNOWLEDGE or tile.variety < knowledge.SCORE_GOODS_TYPES:
        return ""
    if knowledge.SCORE_FIRST_BUILDING <= tile.variety < knowledge.SCORE_SPECIES:
        return tr(
            "When placed: 4 points for each {building} already in your duchy.",
            building=_building_name(tile.variety - knowledge.SCORE_FIRST_BUILDING).lower(),
        )
    return {
        15: tr(
            "When placed: {count} points for each type of goods that you have sold.",
            count=edition.points_per_goods_type,
        ),
        24: tr("When placed: 4 points for each animal species in your duchy."),
        25: tr("When placed: 1 point for each goods tile that you have sold."),
        26: tr(
            "When placed: {count} points for each colour that you have filled.",
            count=edition.points_per_bonus_tile,
        ),
    }[tile.variety]


def _effect(building: int) -> str:
    return (
        tr("When placed: sell one type of your goods, without a die."),
        tr("When placed: 4 points."),
        tr("When placed: take a building from any numbered depot."),
        tr("When placed: take a mine, knowledge or castle tile from any numbered depot."),
        tr("When placed: take a ship or animal tile from any numbered depot."),
        tr("When placed: 4 workers."),
        tr("When placed: 2 silver."),
        tr("When placed: place another stored tile, whatever the space’s number."),
    )[building]


def _wider_purchase_rule(edition: Edition) -> str:
    if edition.k6_fetches_buildings:
        return tr("Once a turn, 2 workers fetch a building from any numbered depot.")
    if edition.k6_pays_with_workers:
        return tr("Your purchase may come from any depot, and workers may stand in for silver.")
    return tr("Your one purchase a turn may come from any depot.")


def _knowledge_rule(number: int, edition: Edition) -> str:
    if knowledge.SCORE_FIRST_BUILDING <= number < knowledge.SCORE_SPECIES:
        return tr(
            "At the end: 4 points for each {building} in your duchy.",
            building=_building_name(number - knowledge.SCORE_FIRST_BUILDING).lower(),
        )
    return {
        1: tr("Your cities may hold several buildings of one type."),
        2: tr("At the end of each phase, each of your mines also gives 1 worker."),
        3: tr("Each sale gives you 2 silver instead of 1."),
        4: tr("Each sale also gives you 1 worker."),
        5: tr("Your ships may load from two neighbouring depots. 6 and 1 are neighbours."),
        6: _wider_purchase_rule(edition),
        7: tr("When you place animals, each tile that scores gives 1 point more."),
        8: tr("Each of your workers turns a die by 1 or 2."),
        9: tr("When you place a building, turn the die by 1 for free."),
        10: tr("When you place a ship or animals, turn the die by 1 for free."),
        11: tr("When you place a castle, mine or knowledge tile, turn the die by 1 for free."),
        12: tr("When you take a tile from a numbered depot, turn the die by 1 for free."),
        13: tr("Hiring workers also gives you 1 silver."),
        14: tr("Hiring gives you 4 workers instead of 2."),
        15: tr(
            "At the end: {count} points for each type of goods that you have sold.",
            count=edition.points_per_goods_type,
        ),
        24: tr("At the end: 4 points for each animal species in your duchy."),
        25: tr("At the end: 1 point for each goods tile that you have sold."),
        26: tr(
            "At the end: {count} points for each of your bonus tiles.",
            count=edition.points_per_bonus_tile,
        ),
    }[number]


def the_tile(tile: Tile) -> str:
    """A tile's name as the object of a sentence."""
    if tile.colour == tiles.KNOWLEDGE:
        return tr("“{name}” (#{number})", name=knowledge_name(tile.variety), number=tile.variety)
    return tr("the {tile}", tile=tile_name(tile))


def region_name(colour: int, size: int, scores_as: int = 0) -> str:
    if scores_as:
        return tr("{region} (scoring as {size})", region=region_name(colour, size), size=scores_as)
    if colour == tiles.BUILDING:
        return tr("{size}-space city", size=size)
    if colour == tiles.ANIMAL:
        return tr("{size}-space pasture", size=size)
    return tr("{size}-space {colour} region", size=size, colour=colour_name(colour))


def worker_count(count: int) -> str:
    return tr("1 worker") if count == 1 else tr("{count} workers", count=count)


def rounds(count: int) -> str:
    return tr("1 round") if count == 1 else tr("{count} rounds", count=count)


def tile_count(count: int) -> str:
    return tr("1 tile") if count == 1 else tr("{count} tiles", count=count)


def spaces(count: int) -> str:
    return tr("1 space") if count == 1 else tr("{count} spaces", count=count)


def board_title(board: str) -> str:
    edition, _, number = board.partition("-")
    edition = tr("Special Edition") if edition == "se" else edition
    return tr("Board {number} of {edition}", number=number, edition=edition)
