"""What each spot of the table means, and what it is worth to the player now."""

from dataclasses import replace

from santa_maria_burgundy.core import bits
from santa_maria_burgundy.santa_maria import goods, moves, scoring, spaces, tiles
from santa_maria_burgundy.santa_maria.bishops import BISHOP_COST, bishop_points
from santa_maria_burgundy.santa_maria.costs import NOT_FOR_SALE, activation_price, purchase_price
from santa_maria_burgundy.santa_maria.effects import RETIREMENT_REWARDS
from santa_maria_burgundy.santa_maria.grid import line_mask
from santa_maria_burgundy.santa_maria.player import Player
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.santa_maria.tiles import Face, Tile
from santa_maria_burgundy.ui.base.i18n import effect_listing, listing, paragraph, tr
from santa_maria_burgundy.ui.base.pieces import Key
from santa_maria_burgundy.ui.games.santa_maria import art, spots, words
from santa_maria_burgundy.ui.games.santa_maria.goals import goal_text, solo_goals
from santa_maria_burgundy.ui.model.presenter import Tip


def tip(state: SantaMariaState, focus: int, key: Key) -> Tip | None:
    player = state.players[focus]
    match key:
        case (spots.TILE, tile):
            return _tile(state, tile)
        case (spots.CELL | spots.RESTING, seat, cell):
            return _cell(state.players[seat], cell)
        case (spots.HEAD, column, value):
            return _line(player, column, value)
        case (spots.OFFER, dock):
            return _offer(state, player, dock)
        case (spots.DOCK, seat, dock):
            return _dock(state, state.players[seat], dock)
        case (spots.SPACE | spots.PAIRED, space):
            return _space(state, player, space)
        case (spots.OWNED, seat, space):
            return _space(state, state.players[seat], space)
        case (spots.NOVICE, _, space):
            rule = tr(
                "You place this monk on reaching space {space} of the religion track.", space=space
            )
            return Tip(tr("Monk"), rule)
        case (spots.ALLOWANCE, colour, count):
            die = _fixtures()[spots.BLUE if colour == moves.BLUE else spots.POOL]
            return replace(die, worth=tr("Still to take this year: {count}.", count=count))
        case (spots.STOCK, seat, resource):
            return _resource(state.players[seat], resource)
        case (spots.COINS, seat):
            return _coins(state.players[seat])
        case (spots.RETIRE, space):
            return _retirement(state, player, space)
        case (spots.CONQUEST, _) | spots.AWARDS:
            return _conquest(state, player)
        case (spots.POOL, moves.BLUE, _):
            return _fixtures()[spots.BLUE]
        case (spots.GOAL, name):
            return Tip(*goal_text(next(goal for goal in solo_goals(state) if goal.name == name)))
        case (spots.BOARD, name):
            return Tip(tr("Board {name}", name=name.upper()), tr("Click to take this board."))
    return _fixtures().get(key[0])


def _fixtures() -> dict[str, Tip]:
    changing = tr("Each pip that you change it by costs 1 coin.")
    return {
        spots.POOL: Tip(
            tr("White die"),
            tr("It activates the column of its number. You may take three a year."),
            changing,
        ),
        spots.BLUE: Tip(tr("Blue die"), tr("It activates the row of its number."), changing),
        spots.FAITH: Tip(
            tr("Religion track"),
            tr(
                "A religion action moves you 1 step, or 2 if you pay a grain. Each monk symbol "
                "lets you place a monk, and two of them give a blue die. Past the end, a step "
                "is 1 point."
            ),
        ),
        spots.MARKER: Tip(
            tr("Retirement marker"),
            tr("Drag yours to a free space to end your year and collect your docks’ income."),
        ),
        spots.MARKET[0]: Tip(
            tr("Market"),
            tr("Click to buy or sell at any point of your turn, or drop a resource here."),
        ),
    }


def _tile(state: SantaMariaState, tile: Tile) -> Tip:
    rule = words.tile_rule(tile)
    if tile in state.halls:
        scholar = words.space_name(state.hall_scholar(tile))
        title, worth = tr("Town hall tile"), tr("It comes with the {scholar}.", scholar=scholar)
    else:
        title, worth = tr("Expansion"), tr("Costs {cost}.", cost=words.amounts(tile.cost))
    return Tip(title, rule, worth, art.tile_look(tile, 0))


def _cell(player: Player, cell: int) -> Tip:
    face = player.colony.faces[cell]
    if face is None:
        return Tip(tr("Open land"), tr("Expansions go on any empty cells; they need not touch."))
    if face.kind == tiles.ROAD:
        return face_tip(face)
    if player.blocked >> cell & 1:
        worth = tr("Blocked for the rest of the year.")
    else:
        worth = tr(
            "To activate it alone, drag {coins} here.", coins=words.coins(activation_price(player))
        )
    return replace(face_tip(face), worth=worth)


def face_tip(face: Face) -> Tip:
    if face.kind == tiles.ROAD:
        rule = tr("At the end, each colonist scores 1 if its row is full, and 1 if its column is.")
    else:
        rule = tr("When activated: {effects}.", effects=words.effects_name(face.effects))
    return Tip(words.face_name(face), rule, picture=art.face_look(face))


def _line(player: Player, column: bool, value: int) -> Tip:
    mask = line_mask(column, value)
    faces = [player.colony.faces[cell] for cell in bits.cells_in(player.vacant & mask)]
    yields = effect_listing(
        [words.effects_name(face.effects) for face in faces if face is not None]
    )
    return Tip(
        words.line_name(column, value).capitalize(),
        tr("A die here gives {effects}.", effects=yields)
        if yields
        else tr("No building is vacant."),
        tr(
            "Empty cells: {empty}. Once it is full, each colonist in it scores 1 (now {count}).",
            count=player.colony.colonists(mask),
            empty=bits.count(mask & ~player.colony.developed),
        ),
    )


def _offer(state: SantaMariaState, player: Player, dock: int) -> Tip | None:
    shipment, income = state.offers[dock], state.components.docks[dock]
    if shipment is None:
        return None
    counts = player.dock_counts()
    sets_before = min(counts)
    counts[dock] += 1
    return Tip(
        tr("Shipment"),
        tr(
            "{rule} It gives {income} each time you retire.",
            rule=words.shipment_rule(shipment),
            income=words.effects_name(income),
        ),
        tr("It would complete a set: 3 more points.") if min(counts) > sets_before else "",
        art.shipment_look(shipment, income),
    )


def _dock(state: SantaMariaState, player: Player, dock: int) -> Tip:
    shipments = player.docks[dock]
    return Tip(
        tr("Dock {number}", number=dock + 1),
        tr(
            "Each shipment here gives {income} when you retire. At the end, a set with one "
            "shipment at every dock scores 3.",
            income=words.effects_name(state.components.docks[dock]),
        ),
        tr(
            "Shipments here: {count}, worth {points}.",
            count=len(shipments),
            points=words.points(sum(shipment.points for shipment in shipments)),
        ),
    )


def _space(state: SantaMariaState, player: Player, space: int) -> Tip:
    worth = []
    if space in spaces.BISHOPS:
        net = bishop_points(player, space, state.components) - BISHOP_COST
        worth.append(tr("As things stand: {points}.", points=words.points(net)))
    if not player.has(space) and any(other.monks >> space & 1 for other in state.players):
        worth.append(tr("Joining costs 2 coins to each player already here."))
    rule = words.space_rule(space, state.components)
    look = art.space_look(space, state.components)
    return Tip(words.space_name(space), rule, paragraph(worth), look)


def _resource(player: Player, resource: int) -> Tip:
    rule = tr(
        "You can hold 3; more is sold at once. It sells for {coins}.",
        coins=words.coins(goods.sale_price(resource)),
    )
    price, worth = purchase_price(player, resource), ""
    if resource == goods.GOLD:
        rule = tr("{rule} It stands in for any resource.", rule=rule)
        worth = tr("Click it first to insist on paying with it.")
    elif price != NOT_FOR_SALE:
        worth = tr("To buy one for {coins}, drag your coins here.", coins=words.coins(price))
    return Tip(words.resource_name(resource), rule, worth, art.resource_sprite(resource))


def _coins(player: Player) -> Tip:
    return Tip(
        tr("Coins"),
        tr(
            "They change dice, buy resources and activate single buildings: 1 coin for the first "
            "of a year, 2 for the second, and so on. At the end, 3 coins are 1 point."
        ),
        tr("Your next single building costs {coins}.", coins=words.coins(activation_price(player))),
        art.COIN,
    )


def dock_income(state: SantaMariaState, player: Player) -> str:
    return listing(
        [
            tr("{count} × {income}", count=len(dock), income=words.effects_name(income))
            for dock, income in zip(player.docks, state.components.docks, strict=True)
            if dock
        ]
    )


def _retirement(state: SantaMariaState, player: Player, space: int) -> Tip:
    income = dock_income(state, player)
    return Tip(
        tr("Retirement space {number}", number=space + 1),
        tr(
            "Retiring here ends your year and gives {reward}. Whoever is furthest left starts the "
            "next year, and wins a final tie.",
            reward=words.effect_name(RETIREMENT_REWARDS[space]),
        ),
        tr("Your docks pay {income}.", income=income) if income else "",
    )


def _conquest(state: SantaMariaState, player: Player) -> Tip:
    if state.variant.solo:
        rule = tr("Reach this year’s tree to score at the end of the year.")
    else:
        rule = tr("The furthest markers score at the end of the year, the earlier arrival first.")
    award = words.points(scoring.conquistador_awards(state)[player.seat])
    return Tip(
        tr("Conquistador track"),
        tr("{rule} Each gold symbol gives 1 gold. It starts afresh each year.", rule=rule),
        tr("As things stand: {points}.", points=award),
    )
