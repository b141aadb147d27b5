"""The names and rules of the expansions, their options and their pieces, in plain words."""

from santa_maria_burgundy.burgundy import knowledge, tiles
from santa_maria_burgundy.burgundy.edition import Edition
from santa_maria_burgundy.burgundy.expansions import (
    border_posts,
    castle_link,
    extra_tiles,
    inns,
    route_tiles,
    shields,
    trade_routes,
    white_castles,
)
from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.ui.base.i18n import paragraph, tr
from santa_maria_burgundy.ui.model.frontend import OptionText


def expansion_name(expansion: str) -> str:
    return {
        extra_tiles.ID: tr("Extra tiles"),
        white_castles.ID: tr("White castles"),
        inns.ID: tr("Inns"),
        castle_link.ID: tr("Castle link"),
        border_posts.ID: tr("Border posts"),
        shields.ID: tr("Shields"),
        trade_routes.ID: tr("Trade routes"),
    }[expansion]


def expansion_line(expansion: str) -> str:
    return {
        extra_tiles.ID: tr("A crane, geese and two more knowledge tiles."),
        white_castles.ID: tr("A new building gives an extra action with the white die."),
        inns.ID: tr("An inn fits any colour, and its region scores as a larger one."),
        castle_link.ID: tr("Every tile must be linked to a castle. A harder puzzle."),
        border_posts.ID: tr("Race to join the three posts around your duchy."),
        shields.ID: tr("Both dice take a strong power, which costs silver each phase."),
        trade_routes.ID: tr("Sell goods in the right order to earn rewards."),
    }[expansion]


def option_texts() -> dict[str, OptionText]:
    return {
        "expansions": OptionText(
            tr("Expansions", "of a game"), {}, tr("They can be mixed freely, with 2 to 4 players.")
        ),
        "posts": OptionText(
            tr("Posts are joined"),
            {
                "edition": tr("As the edition says"),
                "lines": tr("By the three straight lines"),
                "chain": tr("By any chain of tiles"),
            },
            tr("The 2019 edition allows any chain. The others use the straight lines."),
        ),
        "route_order": OptionText(
            tr("Route tiles lie"),
            {"dealt": tr("In the order dealt"), "chosen": tr("In the order you choose")},
            tr("The Special Edition lets each player arrange their tiles before the game."),
        ),
        "board_groups": OptionText(
            tr("Also draw from"),
            {"11-18": tr("Boards 11 to 18"), "19-22": tr("Boards 19 to 22")},
            tr("In the Special Edition, boards 1 to 10 are always in the draw."),
        ),
        "without_board_8": OptionText(
            tr("Leave out board 8"), {}, tr("Board 8 of 2011 is then never drawn.")
        ),
    }


def stand_in_routes() -> str:
    ours = route_tiles.stand_ins()
    return tr(
        "Route tiles {first} to {last} are our own design, and differ from the printed ones. "
        "If you own the game, you can correct them.",
        first=ours[0],
        last=ours[-1],
    )


def reason_names() -> dict[str, str]:
    return {
        castle_link.REASON: tr("Castle pile"),
        border_posts.CONNECTIONS: tr("Border posts"),
        border_posts.BONUS: tr("Border bonus"),
        shields.REASON: tr("Shields"),
        trade_routes.REASON: tr("Trade route"),
    }


def added_knowledge_name(number: int) -> str:
    return {
        knowledge.ALWAYS_ON_TOP: tr("Precedence"),
        knowledge.HIRE_FOR_SILVER: tr("Day labourers"),
        knowledge.SCORE_WHITE_CASTLES: tr("{building} charter", building=tr("White castle")),
    }[number]


def added_tile_effect(tile: Tile, edition: Edition) -> str:
    if tile is tiles.INN:
        return _inn_rule(edition)
    return {
        "k27": tr("Your marker is always on top of its stack on the turn-order track."),
        "k28": tr("Pay 1 silver for 2 workers, as often as you like and without a die."),
        "k29": tr(
            "At the end: 4 points for each {building} in your duchy.",
            building=tr("White castle").lower(),
        ),
        "crane": tr(
            "When placed: use the effect of any other building. "
            "At the end it counts as one building for one of your charters."
        ),
        "geese": tr(
            "When placed: 2 points, and the best other species in that pasture scores again. "
            "All later animals there score the geese too."
        ),
        "white-castle": tr("When placed: take an extra action with the white die’s number."),
    }[tile.name]


def _inn_rule(edition: Edition) -> str:
    effect = (
        tr("Fills a space of any colour. Its region scores as one space larger, up to 8.")
        if edition.limits_raised_regions
        else tr("Fills a space of any colour. Its region scores as one space larger.")
    )
    return paragraph([effect, "" if edition.name == "2011" else tr("A region holds one inn.")])


def shield_name(shield: int) -> str:
    return (
        tr("Open range"),
        tr("Retinue"),
        tr("Service"),
        tr("Great store"),
        tr("Monopoly"),
        tr("Apprentice"),
        tr("Glory"),
        tr("Rich seams"),
        tr("Fair price"),
        tr("Library", "shield"),
        tr("Herald"),
        tr("Fine wares"),
        tr("Lineage"),
        tr("First refusal"),
        tr("Smuggler"),
        tr("Fortune"),
        tr("Wide lands"),
        tr("Pioneer"),
    )[shield - 1]


def shield_title(shield: int) -> str:
    return tr("{name} (shield {number})", name=shield_name(shield), number=shield)


def shield_rule(shield: int, edition: Edition) -> str:
    return (
        tr("When your animals score, all your pastures count as one."),
        tr("Whenever another player gains workers, you gain 1."),
        tr("You may pay the tribute with workers, one for each silver."),
        tr("Your storage holds any number of tiles."),
        tr("With each ship, you may also take one type of goods from all six depots."),
        tr("Name one other player. All their knowledge, except #27, also works for you."),
        tr("Bonus tiles that you win from now on score double."),
        tr("Your mines pay double silver."),
        tr("A sale pays 1 silver for each goods tile, instead of 1 in all."),
        tr("At the end: your own knowledge tiles score double."),
        tr("When you place a castle, its action may take a shield from any depot."),
        tr("The goods that you sell score double."),
        tr("At the end: all your shields score double, this one too."),
        tr("After each phase, you may put a tile from a numbered depot straight into your duchy."),
        tr("After each phase, you may put a tile from the black depot straight into your duchy."),
        tr("Once a turn, set one of your dice to any number."),
        tr("Regions that you fill score as one space larger, up to 8.")
        if edition.limits_raised_regions
        else tr("Regions that you fill score as one space larger."),
        tr("Your tiles need not touch a filled space."),
    )[shield - 1]


def reward_text(reward: str) -> str:
    """What a space of a trade route gives."""
    return {
        "warehouse": tr("A sale"),
        "watchtower": tr("{count} points", count=4),
        "carpenter": tr("A building"),
        "church": tr("A mine, knowledge or castle tile"),
        "market": tr("A ship or animal tile"),
        "boarding-house": tr("{count} workers", count=4),
        "bank": tr("{count} silver", count=2),
        "city-hall": tr("Placing a stored tile"),
        route_tiles.ANY_TILE: tr("Any tile of a numbered depot"),
    }[reward]


def reward_in_a_sentence(reward: str) -> str:
    text = reward_text(reward)
    return text[:1].lower() + text[1:]
