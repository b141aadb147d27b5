"""Santa Maria's rules that no tooltip holds."""

from santa_maria_burgundy.santa_maria.components import Tracks
from santa_maria_burgundy.santa_maria.scoring import SOLO_WIN
from santa_maria_burgundy.ui.base.i18n import listing, tr
from santa_maria_burgundy.ui.base.pieces import Sprite
from santa_maria_burgundy.ui.model.presenter import Tip


def _rule(picture: str, title: str, rule: str) -> Tip:
    return Tip(title, rule, picture=Sprite(picture if "/" in picture else f"santa_maria/{picture}"))


def _numbers(numbers: tuple[int, ...]) -> str:
    return listing([str(number) for number in numbers])


def goal() -> list[Tip]:
    return [
        _rule(
            "common/trophy",
            tr("How to win"),
            tr(
                "Have the most points after 3 years. Build up your colony, fire its buildings "
                "with dice, and turn what they give into shipments, monks and full lines of "
                "colonists."
            ),
        ),
        _rule(
            "town-hall",
            tr("Your colony"),
            tr(
                "It has 6 rows and 6 columns. A cell is empty, a road or a building. A building "
                "is vacant while no die and no coins lie on it, and only vacant ones can be "
                "activated."
            ),
        ),
        _rule(
            "wood",
            tr("Set-up"),
            tr(
                "Everyone has 2 wood and a blue die. The first player has 3 coins, and each later "
                "player 1 more. Three white dice for each player are rolled into a pool. Three "
                "scholars, three bishops, four shipments, five doubles and five triples are laid "
                "out."
            ),
        ),
        _rule(
            "common/hourglass",
            tr("A year"),
            tr(
                "In turn, each player takes one main action: expand, activate a line, activate a "
                "building or retire. Those who have retired are skipped, and the year ends when "
                "all have."
            ),
        ),
        _rule(
            "retire",
            tr("The end of a year"),
            tr(
                "The conquistadors score and return to the start. Dice and coins come off the "
                "buildings. After years 1 and 2, new tiles replace the display and all dice are "
                "rolled again. Shipments on offer stay."
            ),
        ),
    ]


def actions() -> list[Tip]:
    return [
        _rule(
            "expand",
            tr("Expand"),
            tr(
                "Pay 2 wood for a double, or 2 wood and 1 grain for a triple, and place it on any "
                "empty cells. It may be turned but not flipped, and need not touch anything. The "
                "display is not refilled during the year."
            ),
        ),
        _rule(
            "common/die-white-4",
            tr("Activate a line"),
            tr(
                "Take a white die for a column or a blue die for a row. Changing it costs 1 coin "
                "a pip; 6 and 1 are not neighbours. The line’s vacant buildings fire from the top "
                "or from the left, and it needs at least one. The die then blocks the last of "
                "them for the year."
            ),
        ),
        _rule(
            "coin",
            tr("Activate a building"),
            tr(
                "Pay 1 coin for the first of the year, 2 for the second, and so on. The building "
                "fires, and the coins block it for the year."
            ),
        ),
        _rule(
            "retire",
            tr("Retire"),
            tr(
                "Take a free retirement space and its reward. Then each of your shipments pays "
                "its dock’s income, dock by dock. You take no more turns this year."
            ),
        ),
        _rule(
            "market",
            tr("Buy and sell"),
            tr(
                "At any point of your turn, sell wood or grain for 1 coin, or sugar, gems or gold "
                "for 2. Wood and grain cost 3 coins; the others cannot be bought."
            ),
        ),
    ]


def effects() -> list[Tip]:
    return [
        _rule(
            "forest",
            tr("Production"),
            tr(
                "Gain the resources, coins or points shown. A building with several effects gives "
                "them all, in the order you choose, and any effect may be declined."
            ),
        ),
        _rule(
            "city",
            tr("Trade"),
            tr(
                "Pay what is shown above to gain what is shown below, once each time it is "
                "activated. A slash is a choice."
            ),
        ),
        _rule(
            "shipping",
            tr("Shipping"),
            tr(
                "Pay for one of the four shipments on offer, and put it at your matching dock. A "
                "new one takes its place at once."
            ),
        ),
        _rule(
            "road",
            tr("Connected"),
            tr(
                "Two buildings are connected if they share an edge, or if an unbroken chain of "
                "roads touches both. A route never passes through a third building, and the town "
                "hall is no city."
            ),
        ),
    ]


def tracks(printed: Tracks) -> list[Tip]:
    def prizes(seats: int) -> str:
        return listing(["/".join(map(str, year)) for year in printed.awards[seats]])

    return [
        _rule(
            "gold",
            tr("Conquistador steps"),
            tr(
                "A step moves you 1 space, up to space {last}. Spaces {gold} each give 1 gold.",
                last=printed.last_conquistador,
                gold=_numbers(printed.gold),
            ),
        ),
        _rule(
            "happiness",
            tr("Conquistador awards"),
            tr(
                "By place, in years 1, 2 and 3: with two players {two}; with three, {three}; with "
                "four, {four}. The last player, and anyone who has not moved, gets nothing.",
                two=prizes(2),
                three=prizes(3),
                four=prizes(4),
            ),
        ),
        _rule(
            "monk",
            tr("Monks"),
            tr(
                "Spaces {monks} of the religion track each let you place a monk, now or never; "
                "the first and the third also give a blue die for the rest of the game. A monk "
                "goes to a scholar, a bishop or a mission station where you have none, and stays. "
                "Pay 2 coins to each rival already there.",
                monks=_numbers(printed.monks),
            ),
        ),
    ]


def scoring() -> list[Tip]:
    return [
        _rule(
            "happiness",
            tr("During the game"),
            tr(
                "Points come from buildings, trades, dock income, mission stations, steps past "
                "the end of the religion track, and each year’s conquistador awards. The rest are "
                "added after year 3."
            ),
        ),
        _rule(
            "coin",
            tr("Coins and resources"),
            tr("Sell all your resources, and score 1 point for every 3 coins."),
        ),
        _rule(
            "colonist",
            tr("Colonists"),
            tr(
                "Each full row and each full column scores 1 point for each colonist in it, so "
                "one colonist can score twice."
            ),
        ),
        _rule(
            "monk",
            tr("Scholars and bishops"),
            tr(
                "Each of your scholars scores its printed points. Each bishop scores its "
                "condition less 2, which can be a loss."
            ),
        ),
        _rule(
            "shipment",
            tr("Shipments and sets"),
            tr(
                "Each shipment scores its printed points. Each set, with one shipment at each of "
                "your four docks, scores 3 more."
            ),
        ),
        _rule(
            "common/trophy",
            tr("Ties"),
            tr("A tie goes to the player who retired furthest left in year 3."),
        ),
    ]


def variants() -> list[Tip]:
    return [
        _rule(
            "town-hall",
            tr("Choosing boards"),
            tr("The A boards are dealt at random, or chosen in reverse turn order."),
        ),
        _rule(
            "town-hall",
            tr("Advanced set-up"),
            tr(
                "Everyone has the B board. In reverse turn order, each player takes a town hall "
                "tile with its scholar, and places it on any two empty cells. The scholar works "
                "from the first turn, needs no monk, and scores at the end."
            ),
        ),
        _rule(
            "common/die-any",
            tr("Shared blue dice"),
            tr(
                "All blue dice lie in a pool, which every unlocked die joins. In a year you may "
                "take as many as you have unlocked, counting the first."
            ),
        ),
        _rule(
            "common/restriction",
            tr("Hidden points"),
            tr("Other players’ points can be hidden until the end. It changes no rule."),
        ),
    ]


def solo(printed: Tracks) -> list[Tip]:
    return [
        _rule(
            "common/trophy",
            tr("Playing alone"),
            tr(
                "Use the advanced set-up, with 3 white dice and 3 coins. {points} points win. The "
                "achievements below can be earned whether you win or not.",
                points=SOLO_WIN,
            ),
        ),
        _rule(
            "tree",
            tr("The trees"),
            tr(
                "In years 1, 2 and 3 your conquistador must reach spaces {trees}, to score "
                "{points} points.",
                trees=_numbers(printed.trees),
                points=_numbers(tuple(sum(year) for year in printed.awards[1])),
            ),
        ),
    ]
