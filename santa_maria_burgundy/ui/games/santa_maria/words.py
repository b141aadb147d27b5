"""The names and rules of Santa Maria's pieces, in plain words."""

from collections.abc import Sequence

from santa_maria_burgundy.santa_maria import effects, goods, moves, scoring, spaces, tiles
from santa_maria_burgundy.santa_maria.components import ComponentSet
from santa_maria_burgundy.santa_maria.effects import Effect
from santa_maria_burgundy.santa_maria.goods import Goods
from santa_maria_burgundy.santa_maria.grid import SIDE
from santa_maria_burgundy.santa_maria.tiles import Face, Shipment, Tile
from santa_maria_burgundy.ui.base.i18n import effect_listing, listing, tr, worded


def resource_name(resource: int) -> str:
    return (tr("Wood"), tr("Grain"), tr("Sugar"), tr("Gems"), tr("Gold"))[resource]


def amount(name: str, count: int) -> str:
    if count == 1 and name in ("gem", "coin", "point"):
        return {"gem": tr("1 gem"), "coin": tr("1 coin"), "point": tr("1 point")}[name]
    return {
        "wood": tr("{count} wood", count=count),
        "grain": tr("{count} grain", count=count),
        "sugar": tr("{count} sugar", count=count),
        "gem": tr("{count} gems", count=count),
        "gold": tr("{count} gold", count=count),
        "coin": tr("{count} coins", count=count),
        "point": tr("{count} points", count=count),
    }[name]


def amounts(what: Goods) -> str:
    return listing([amount(name, count) for name, count in what.items()])


def one(resource: int) -> str:
    return amounts(goods.ONE_OF[resource])


def coins(count: int) -> str:
    return amount("coin", count)


def points(count: int) -> str:
    return amount("point", count)


def die_name(colour: int, face: int) -> str:
    return (
        tr("a blue {face}", face=face) if colour == moves.BLUE else tr("a white {face}", face=face)
    )


def line_name(column: bool, value: int) -> str:
    return tr("column {value}", value=value) if column else tr("row {value}", value=value)


def cell_place(cell: int) -> str:
    row, column = divmod(cell, SIDE)
    return tr("row {row}, column {column}", row=row + 1, column=column + 1)


def _either(options: Sequence[Goods]) -> str:
    return tr(" or ").join(amounts(option) for option in options)


def effect_name(effect: Effect) -> str:
    if effect.kind == effects.PRODUCTION:
        return amounts(effect.gains[0])
    if effect.kind == effects.TRADE:
        return tr(
            "a trade of {pay} for {gain}", pay=_either(effect.costs), gain=_either(effect.gains)
        )
    return {
        effects.SHIPPING: tr("a shipping action"),
        effects.CONQUISTADOR: tr("a conquistador step"),
        effects.RELIGION: tr("a religion action"),
        effects.ROAD_TILE: tr("a road tile"),
    }[effect.kind]


worded.register(Goods, amounts)
worded.register(Effect, effect_name)


def effects_name(all_effects: Sequence[Effect]) -> str:
    return effect_listing([effect_name(effect) for effect in all_effects])


def yields(all_effects: Sequence[Effect]) -> str:
    """As `effects_name`, with like effects added up."""
    produced, actions = effects.summed(all_effects)
    parts = [amount(name, count) for name, count in produced]
    return effect_listing(parts + [_repeated(effect, count) for effect, count in actions])


def _repeated(effect: Effect, count: int) -> str:
    if count == 1:
        return effect_name(effect)
    return {
        effects.SHIPPING: tr("{count} shipping actions", count=count),
        effects.CONQUISTADOR: tr("{count} conquistador steps", count=count),
        effects.RELIGION: tr("{count} religion actions", count=count),
    }.get(effect.kind, tr("{count} × {income}", count=count, income=effect_name(effect)))


def face_name(face: Face) -> str:
    names = (tr("Forest"), tr("Mountain"), tr("Farm"), tr("City"), tr("Town hall"), tr("Road"))
    return names[face.kind]


def face_rule(face: Face) -> str:
    if face.kind != tiles.ROAD:
        return tr("{name}: {effects}.", name=face_name(face), effects=effects_name(face.effects))
    return (tr("Road."), tr("Road with 1 colonist."), tr("Road with 2 colonists."))[face.colonists]


def tile_name(tile: Tile) -> str:
    buildings = [face_name(face).lower() for face in tile.faces if face.kind != tiles.ROAD]
    return listing(buildings) or tr("roads")


def tile_rule(tile: Tile) -> str:
    return "\n".join(face_rule(face) for face in tile.faces)


def shipment_rule(shipment: Shipment) -> str:
    return tr(
        "With a shipping action, pay {cost} to dock it. It scores {points} at the end.",
        cost=amounts(shipment.cost),
        points=points(shipment.points),
    )


def space_name(space: int) -> str:
    if space in spaces.STATIONS:
        return tr("Mission station")
    return (
        tr("Astronomer"),
        tr("Tax collector"),
        tr("Botanist"),
        tr("Philosopher"),
        tr("Mathematician"),
        tr("Architect"),
        tr("Industrialist"),
        tr("Basic economist"),
        tr("Advanced economist"),
        tr("Logistician"),
        tr("Bishop of the square"),
        tr("Bishop of one dock"),
        tr("Bishop of connected cities"),
        tr("Bishop of connected colonists"),
        tr("Bishop of the largest area"),
        tr("Bishop of varied lines"),
    )[space]


def ability(space: int) -> str:
    return (
        tr("A new shipment may go to another of your docks, for 1 coin a dock moved."),
        tr("A line that you activate with a die pays 1 coin for every 2 colonists in it."),
        tr("Pay 1 wood or 1 grain to give a die any value."),
        tr("Your blue dice may activate columns as well as rows."),
        tr("When you retire, take back the largest pile of coins on your buildings."),
        tr("After a line, its die may rest on any of its vacant buildings."),
        tr("Each of your trade buildings may trade twice when activated."),
        tr("Wood and grain cost you 2 coins."),
        tr("You may buy sugar and gems, for 3 coins each."),
        tr("For 1 coin, drag a die in your colony to a connected vacant building."),
        tr("Your largest developed square scores 4 if 3×3, 7 if 4×4 and 10 if 5×5 or more."),
        tr("2 points for each shipment at your fullest dock."),
        tr("2 points for each city next to your town hall, or joined to it by road."),
        tr("1 point for each colonist on the roads that reach your town hall."),
        tr("2 points for each cell of your largest group of farms, forests or mountains."),
        tr("3 points for each row or column with a farm, a forest, a mountain and a city."),
    )[space]


def space_rule(space: int, components: ComponentSet) -> str:
    if space in spaces.STATIONS:
        reward = components.stations[space - spaces.FIRST_STATION]
        return tr("A monk placed here brings {reward} at once.", reward=effects_name(reward))
    if space in spaces.SCHOLARS:
        worth = points(components.scholar_points[space])
        return tr("{ability} Scores {points} at the end.", ability=ability(space), points=worth)
    rule = ability(space)
    if space in components.bishop_caps:
        rule = tr("{rule} At most {cap}.", rule=rule, cap=components.bishop_caps[space])
    return tr("At the end: {rule} The bishop then costs 2 points.", rule=rule)


def reason_name(reason: str) -> str:
    return {
        scoring.BUILDINGS: tr("Buildings"),
        scoring.TRADES: tr("Trades"),
        scoring.DOCK_INCOME: tr("Dock income"),
        scoring.MISSIONS: tr("Missions"),
        scoring.RELIGION: tr("Religion track"),
        scoring.CONQUISTADORS: tr("Conquistadors"),
        scoring.COINS: tr("Coins"),
        scoring.COLONISTS: tr("Colonists"),
        scoring.SCHOLARS: tr("Scholars"),
        scoring.BISHOPS: tr("Bishops"),
        scoring.BISHOP_COSTS: tr("Bishops’ cost"),
        scoring.SHIPMENT_SETS: tr("Shipment sets"),
        scoring.SHIPMENTS: tr("Shipments"),
    }[reason]
