"""Burgundy's rules that no tooltip holds."""

from santa_maria_burgundy.burgundy.edition import Edition
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Sprite
from santa_maria_burgundy.ui.model.presenter import Tip


def _rule(picture: str, title: str, rule: str) -> Tip:
    return Tip(title, rule, picture=Sprite(picture if "/" in picture else f"burgundy/{picture}"))


def goal() -> list[Tip]:
    return [
        _rule(
            "common/trophy",
            tr("How to win"),
            tr(
                "Have the most points after 5 phases of 5 rounds. Most come from filling regions "
                "of your duchy with tiles, and the earlier you fill one, the more it scores."
            ),
        ),
        _rule(
            "space-building",
            tr("Your duchy"),
            tr(
                "It has 37 spaces, each with a colour and a die number. Touching spaces of one "
                "colour form a region. A region of buildings is a city, and one of animals is a "
                "pasture."
            ),
        ),
        _rule(
            "castle",
            tr("Set-up"),
            tr(
                "Everyone has 1 silver and 3 random goods. The first player has 1 worker, and "
                "each later player 1 more. In turn, everyone puts a castle on a castle space; it "
                "gives no action and no points."
            ),
        ),
        _rule(
            "castle",
            tr("First castle"),
            tr(
                "In the 2011 and 2019 editions, if everyone has the same beginner board, it must "
                "go in the centre. A new game can be set up to allow any castle space."
            ),
        ),
        _rule(
            "common/hourglass",
            tr("A phase"),
            tr(
                "The phases are A to E. As each begins, the tiles left in the depots leave the "
                "game, but goods stay. Each numbered depot then gets a tile for each player, and "
                "the black depot two. As each phase ends, the mines pay."
            ),
        ),
        _rule(
            "common/die-any",
            tr("A round"),
            tr(
                "Everyone rolls two dice at once, openly. Then each player takes one turn: two "
                "actions, one for each die, and perhaps a purchase."
            ),
        ),
    ]


def actions() -> list[Tip]:
    return [
        _rule(
            "market",
            tr("Take a tile"),
            tr(
                "Move a tile from the depot with your die’s number into your storage. If that was "
                "full, one of the three older tiles leaves the game."
            ),
        ),
        _rule(
            "space-animal",
            tr("Place a tile"),
            tr(
                "Move a stored tile to an empty space that has its colour and your die’s number, "
                "and touches a filled space. Its effect happens at once, and can set off others. "
                "An effect with a choice may be declined, except a castle’s or a ship’s."
            ),
        ),
        _rule(
            "stall",
            tr("Sell one type of goods"),
            tr(
                "Sell all your goods of the type with your die’s number, at least one. You get 1 "
                "silver for the sale, and for each tile 2, 3 or 4 points with 2, 3 or 4 players."
            ),
        ),
        _rule(
            "hire",
            tr("Hire"),
            tr(
                "A die of any number gives 2 workers. Both dice may be spent on the same kind of "
                "action."
            ),
        ),
        _rule(
            "ship",
            tr("Load a ship"),
            tr(
                "Choose any numbered depot. Goods of types that you hold always come aboard. New "
                "types fill the free places of your hold, and you choose if there are too many. "
                "The rest stay in the depot."
            ),
        ),
    ]


def scoring() -> list[Tip]:
    return [
        _rule(
            "spaces",
            tr("Completing a region"),
            tr(
                "Filling a region of 1 to 8 spaces scores 1, 3, 6, 10, 15, 21, 28 or 36 points at "
                "once."
            ),
        ),
        _rule(
            "common/hourglass",
            tr("Phase bonus"),
            tr(
                "A completed region of any size also scores 10, 8, 6, 4 or 2 points in phase A, "
                "B, C, D or E."
            ),
        ),
        _rule(
            "bonus-mine",
            tr("Bonus tiles"),
            tr(
                "The first to fill all spaces of a colour scores 5, 6 or 7 points with 2, 3 or 4 "
                "players. The second scores 2, 3 or 4, and the others nothing."
            ),
        ),
        _rule(
            "sheep4",
            tr("Herds"),
            tr(
                "New animals score, and so do all others of that species in the pasture, touching "
                "or not. 2 sheep placed in a pasture with 4 sheep score 6."
            ),
        ),
        _rule(
            "common/points",
            tr("Final scoring"),
            tr(
                "After the mines of phase E have paid, score 1 point for each unsold goods tile, "
                "each silver and every two workers, and your placed knowledge 15 to 26. Stored "
                "tiles are worth nothing."
            ),
        ),
        _rule(
            "common/trophy",
            tr("Ties"),
            tr(
                "A tie goes to the player with the fewest empty spaces (or the most, if the game "
                "was set up so), and then to whoever is later in turn order."
            ),
        ),
    ]


def editions() -> list[Tip]:
    return [
        _rule(
            "silver",
            tr("When you may buy"),
            tr(
                "In the 2011 edition: before, between or after your actions. In the 2019 and the "
                "Special Edition also just after placing a castle or a city hall, so that its "
                "effect can place the tile you bought."
            ),
        ),
        _rule(
            "quay",
            tr("House rule: goods may go overboard"),
            tr(
                "If it is switched on and you hold three types of goods, you may throw whole "
                "types away before a ship loads."
            ),
        ),
    ]


def taught_differently() -> list[Tip]:
    def pair(picture: str, title: str, taught: str, rule: str) -> Tip:
        words = tr("Often taught: {taught}\nThe rulebooks: {rule}", taught=taught, rule=rule)
        return _rule(picture, title, words)

    return [
        pair(
            "k3",
            tr("Silver from knowledge 3"),
            tr("2 silver for each goods tile sold."),
            tr("2 silver for the whole sale, however many tiles it has."),
        ),
        pair(
            "k4",
            tr("Workers from knowledge 4"),
            tr("1 worker for each goods tile sold."),
            tr("1 worker for the whole sale, however many tiles it has."),
        ),
        pair(
            "quay",
            tr("A full hold"),
            tr("Goods may be thrown away to make room for a new type."),
            tr(
                "Held goods stay, and what does not fit is left on the quay. The other way is a "
                "house rule, which a new game can switch on."
            ),
        ),
        pair(
            "stall",
            tr("Points for a sale"),
            tr("A sale pays only silver."),
            tr("Each tile sold also scores 2, 3 or 4 points with 2, 3 or 4 players."),
        ),
    ]


def _solo_revision(edition: Edition) -> list[Tip]:
    if not edition.phase_scores_apart:
        return [
            _rule(
                "common/ledger",
                tr("The earlier solo rules"),
                tr(
                    "This game keeps the rules that it was made with: a region’s size and phase "
                    "bonus are one scoring, and no tile for a full colour may be declined."
                ),
            )
        ]
    return [
        _rule(
            "common/hourglass",
            tr("A region is two scorings"),
            tr(
                "Its size and the phase bonus are counted one after the other, in the order that "
                "you like. Each can reach the target, and each lets you buy points."
            ),
        ),
        _rule(
            "space-black",
            tr("A second colour"),
            tr(
                "The tile for a full colour must be placed if one fits. If that tile itself fills "
                "another colour, you may place a further one, or decline it."
            ),
        ),
    ]


def solo(edition: Edition) -> list[Tip]:
    return [
        _rule(
            "space-ship",
            tr("Islands"),
            tr(
                "The solo board is made of islands. The two ends of a river count as neighbours "
                "for placing, but do not join regions."
            ),
        ),
        _rule(
            "castle",
            tr("Solo set-up"),
            tr(
                "You begin with 1 silver, 2 workers, 3 goods and a target of 50 points, or "
                "another from 45 to 55. Depots and sales are as for two players. There are no "
                "bonus tiles."
            ),
        ),
        _rule(
            "common/points",
            tr("The order of scoring"),
            tr(
                "Points beyond the target are lost. When a tile has several results, such as its "
                "animals and its region, you choose their order."
            ),
        ),
        _rule(
            "k24",
            tr("Knowledge in the solo game"),
            tr(
                "Knowledge 15 to 26 scores once, when placed, for what you have at that moment. "
                "Knowledge 26 counts the colours that you have filled."
            ),
        ),
        _rule(
            "bonus-castle",
            tr("Filling a colour"),
            tr(
                "It scores nothing. Instead you put a tile from the black depot straight into "
                "your duchy, on any die number, and its effect happens."
            ),
        ),
        *_solo_revision(edition),
    ]
