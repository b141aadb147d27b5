"""What the expansions' spots mean and are worth, and what they change about the others."""

from dataclasses import replace
from itertools import combinations

from santa_maria_burgundy.burgundy import cargo, goods, knowledge, pending, scoring, tiles
from santa_maria_burgundy.burgundy.deal import PHASES
from santa_maria_burgundy.burgundy.duchy import built_in_duchies
from santa_maria_burgundy.burgundy.expansions import (
    border_posts,
    castle_link,
    heraldry,
    inns,
    shields,
    trade_routes,
)
from santa_maria_burgundy.burgundy.expansions.moves import COPY
from santa_maria_burgundy.burgundy.expansions.shield_holding import dice_cost, held
from santa_maria_burgundy.burgundy.expansions.shield_moves import is_ready
from santa_maria_burgundy.burgundy.islands import ALL_CELLS
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.events import NOBODY
from santa_maria_burgundy.ui.base.i18n import listing, paragraph, tr
from santa_maria_burgundy.ui.base.pieces import Key
from santa_maria_burgundy.ui.games.burgundy import spots, tips
from santa_maria_burgundy.ui.games.burgundy import words as base_words
from santa_maria_burgundy.ui.games.burgundy.expansions import (
    armoury,
    looks,
    posts,
    route,
    town,
    words,
)
from santa_maria_burgundy.ui.games.burgundy.expansions.gestures import depot_of
from santa_maria_burgundy.ui.games.burgundy.expansions.in_play import in_play
from santa_maria_burgundy.ui.games.burgundy.regions import region_at
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.model.presenter import Tip


def tip(state: BurgundyState, focus: int, names: list[str], key: Key) -> Tip | None:
    player = state.players[focus]
    own = _shield_tip(state, player, names, key) or _tile_tip(state, player, key)
    own = own or _post_tip(state, player, key) or _route_tip(state, key)
    plain = own or tips.tip(state, focus, key)
    return plain and _amended(plain, state, player, key)


def _shield_tip(state: BurgundyState, player: Player, names: list[str], key: Key) -> Tip | None:
    match key:
        case (spots.OFFERED_SHIELD, shield):
            depot = depot_of(state, shield)
            price = tr("It takes both dice, each showing {number}.", number=depot)
            if len(player.dice) == 2 and (workers := dice_cost(player, depot)):
                cost = base_words.worker_count(workers)
                price = paragraph([price, tr("Turning yours costs {workers}.", workers=cost)])
            return _shield(state, player, shield, price)
        case (spots.SHIELD, seat, shield):
            owner = state.players[seat]
            return _shield(state, owner, shield, _standing(state, owner, names, shield))
        case (spots.MENTOR, seat):
            return _shield_tip(
                state, player, names, (spots.SHIELD, seat, heraldry.BORROW_KNOWLEDGE)
            )
        case spots.TRIBUTE | spots.PAY:
            short = armoury.tribute_shortfall(player)
            return Tip(
                tr("Tribute"),
                tr(
                    "At the end of each phase, before the mines pay, each shield costs 1 silver. "
                    "One that is not paid for is lost."
                ),
                tr("Silver still missing: {count}.", count=short) if short else "",
            )
        case spots.GIVE_UP:
            return Tip(tr("Give up"), tr("Drop a shield here to lose it instead of paying for it."))
    return None


def _shield(state: BurgundyState, player: Player, shield: int, standing: str) -> Tip:
    owner = player.clone()
    owner.shields |= 1 << shield  # Shield 13 doubles itself.
    points = base_words.points(shields.shield_points(owner, shield))
    left = PHASES - state.phase - shields.has_paid_tribute(state, player.seat)
    worth = tr(
        "At the end: {points}. Tribute until then: {count} silver.", points=points, count=left
    )
    return Tip(
        words.shield_title(shield),
        words.shield_rule(shield, state.edition),
        points if state.over else paragraph([standing, worth, _doubling(state, player, shield)]),
        looks.shield_sprite(shield),
    )


def _doubling(state: BurgundyState, player: Player, shield: int) -> str:
    """Shields 10 and 13 are worth far more than their own points."""
    more = 0
    if shield == heraldry.DOUBLE_KNOWLEDGE:
        more = scoring.knowledge_total(player, player.knowledge & ~player.borrowed, state.edition)
    elif shield == heraldry.DOUBLE_SHIELDS:
        more = sum(shields.printed_points(each) for each in held(player) if each != shield)
    points = base_words.points(more)
    return tr("As things stand, its power adds {points} more.", points=points) if more else ""


def _standing(state: BurgundyState, player: Player, names: list[str], shield: int) -> str:
    if shield == heraldry.BORROW_KNOWLEDGE:
        if player.mentor == NOBODY:
            return tr("Nobody has been named yet. The choice is final.")
        return tr("It borrows from {name}.", name=names[player.mentor])
    if shield == heraldry.SET_DIE and player.seat == state.mover and not state.closing:
        ready = is_ready(state, player, shield)
        return tr("Click it, or drop a die on it.") if ready else tr("It has been used this turn.")
    return ""


def _tile_tip(state: BurgundyState, player: Player, key: Key) -> Tip | None:
    match key:
        case spots.INN_PILE:
            count = state.depots[tiles.BLACK_DEPOT].count(tiles.INN)
            price = tr("Bought like a tile of the black depot. One more arrives each phase.")
            if not count:
                return Tip(words.expansion_name(inns.ID), price, tr("The pile is empty."))
            inn = tips.tile_tip(tiles.INN, state.edition, False)
            inn = tips.loose_tile(state, player, tiles.INN) if player.filled else inn
            return replace(inn, rule=paragraph([inn.rule, price]))
        case spots.CASTLE_PILE:
            return Tip(
                tr("Castle pile"),
                tr(
                    "Castles left in the depots at the end of a phase come here. "
                    "Both dice and 5 points move one to your storage."
                ),
                tr("Castles here: {count}.", count=state.castle_pile),
                looks.emblem(castle_link.ID),
            )
        case spots.BUY_WORKERS:
            return tips.tile_tip(_knowledge(knowledge.HIRE_FOR_SILVER), state.edition, False)
        case (spots.BORROWED, seat, number):
            worth = tips.lasting_worth(state, state.players[seat], _knowledge(number))
            plain = tips.tile_tip(_knowledge(number), state.edition, False)
            return replace(plain, worth=paragraph([tr("Borrowed with shield 6."), *worth]))
        case (spots.COPY, building):
            tile = COPY[building].building
            effect = base_words.tile_effect(tile, state.edition, False)
            return replace(tips.tile_tip(tile, state.edition, False), rule=effect)
        case (spots.FACE, board):
            return _face(board)
    return None


def _knowledge(number: int) -> tiles.Tile:
    return tiles.TILE_NAMED[f"k{number}"]


def _face(board: str) -> Tip:
    duchy = built_in_duchies()[board]
    masks = sorted(set(duchy.region_of), key=bits.count, reverse=True)
    largest = [
        base_words.region_name(duchy.colours[bits.cells_in(mask)[0]], bits.count(mask))
        for mask in masks[:3]
    ]
    return Tip(
        get_frontend("burgundy").board_choices(None)[board],
        tr("Its largest regions: {regions}.", regions=listing(largest)),
    )


def _post_tip(state: BurgundyState, player: Player, key: Key) -> Tip | None:
    rules = in_play(state, border_posts.BorderPosts)
    if rules is None:
        return None
    match key:
        case (spots.POST, seat, _):
            rule = (
                tr("Join two posts by any chain of filled spaces to score, and then the third.")
                if rules.by_chain
                else tr("Each of the three roads scores once all its spaces are filled.")
            )
            worth = _post_standing(state, rules, state.players[seat])
            return Tip(tr("Border post"), rule, worth, looks.emblem(border_posts.ID))
        case spots.BORDER_BONUS | (spots.BORDER_WON, _):
            rule = tr(
                "The first player to join all three posts scores {large}, the second {small}.",
                large=scoring.bonus_points(state.seats, True),
                small=scoring.bonus_points(state.seats, False),
            )
            if not rules.by_chain:
                rule = paragraph([rule, tr("That takes all three roads.")])
            gone = key == spots.BORDER_BONUS and not town.next_border_bonus(state)
            return Tip(tr("Border bonus"), rule, tr("Both are taken.") if gone else "")
    return None


def _post_standing(state: BurgundyState, rules: border_posts.BorderPosts, player: Player) -> str:
    made = len(rules.connections(player.duchy, player.filled))
    standing = tr("Connections: {count} of {goal}.", count=made, goal=rules.goal)
    ways = posts.ways_between(rules, player)
    if rules.by_chain:
        ways = [
            posts.shortest_way(player, *pair, ALL_CELLS) for pair in combinations(rules.posts, 2)
        ]
    gaps = [gap for way in ways if (gap := sum(player.placed[cell] is None for cell in way))]
    if not gaps or state.over:
        return standing
    next_one = tr(
        "The next needs {spaces}, and scores {points} in this phase.",
        spaces=base_words.spaces(min(gaps)),
        points=base_words.points(rules.connection_points(state.phase)),
    )
    return paragraph([standing, next_one])


def _route_tip(state: BurgundyState, key: Key) -> Tip | None:
    rules = in_play(state, trade_routes.TradeRoutes)
    if rules is None:
        return None
    rule = tr(
        "Each goods tile that you sell covers the next space. If it matches, you get the reward."
    )
    match key:
        case (spots.ROUTE, seat, index):
            owner = state.players[seat]
            (kind, reward), ahead = rules.space(owner, index), index - len(owner.route_goods)
            if ahead < 0:
                won = owner.route_goods[index] == kind
                worth = tr("Its reward was earned.") if won else tr("Other goods have covered it.")
            elif ahead:
                worth = tr("Spaces to cover before it: {count}.", count=ahead)
            else:
                worth = tr("This is the next space.")
            return Tip(_space_name(kind, reward), rule, worth, looks.reward_sprite(reward))
        case (spots.ROUTE_GAP, _, _):
            return Tip(tr("Trade route"), rule, picture=looks.emblem(trade_routes.ID))
        case (spots.ROUTE_TILE, number):
            spaces = "\n".join(_space_name(*space) for space in rules.faces[number])
            return Tip(tr("Route tile {number}", number=number), rule, spaces)
    return None


def _space_name(kind: int, reward: str) -> str:
    goods_name = base_words.goods_name(kind).capitalize()
    return tr("{name}: {effect}", name=goods_name, effect=words.reward_text(reward))


def _amended(plain: Tip, state: BurgundyState, player: Player, key: Key) -> Tip:
    match key:
        case (spots.DIE, _, spots.ANY) if state.owed == pending.WHITE_CASTLE_ACTION:
            rule = tr("The white castle’s action uses this number. Workers can turn it.")
            return Tip(tr("White die"), rule)
        case spots.STORAGE if player.holds(heraldry.ENDLESS_STORAGE):
            return replace(plain, rule=words.shield_rule(heraldry.ENDLESS_STORAGE, state.edition))
        case (spots.HELD, seat, kind):
            owner = state.players[seat]
            return replace(plain, worth=_sale(state, owner, kind, goods.count(owner.hold, kind)))
        case (spots.CARGO, depot, kind):
            count = goods.count(state.depot_goods[depot], kind)
            return replace(plain, worth=_sale(state, player, kind, count))
        case (spots.BONUS, _) if plain.worth and player.holds(heraldry.DOUBLE_BONUS_TILES):
            doubled = words.shield_rule(heraldry.DOUBLE_BONUS_TILES, state.edition)
            return replace(plain, rule=paragraph([plain.rule, doubled]))
        case (spots.CELL, seat, cell):
            return _space(plain, state, state.players[seat], cell)
    return plain


def _sale(state: BurgundyState, player: Player, kind: int, count: int) -> str:
    _, points = cargo.sale_proceeds(player, state.seats, count)
    lines = [tr("Sold now: {points}", points=base_words.points(points))]
    if rules := in_play(state, trade_routes.TradeRoutes):
        won = filter(None, route.covers(rules, player, kind, count).values())
        lines += [
            tr("Route: {reward}.", reward=words.reward_in_a_sentence(reward)) for reward in won
        ]
    return "\n".join(lines)


def _space(plain: Tip, state: BurgundyState, player: Player, cell: int) -> Tip:
    region, rule, worth = region_at(state, player, cell), plain.rule, plain.worth
    if region.empty and region.raised:
        size = base_words.spaces(region.size + region.raised)
        worth = paragraph([worth, tr("It scores as a region of {spaces}.", spaces=size)])
    is_empty, linked = player.placed[cell] is None, in_play(state, castle_link.CastleLink)
    if is_empty and player.holds(heraldry.PLACE_ANYWHERE):
        rule = tr("A {number} places a tile of this kind here.", number=player.duchy.numbers[cell])
    elif is_empty and linked and region.colour != tiles.CASTLE:
        link = tr("It must touch a castle, or be joined to one by tiles of its own colour.")
        rule = paragraph([rule, link])
    return replace(plain, rule=rule, worth=worth)
