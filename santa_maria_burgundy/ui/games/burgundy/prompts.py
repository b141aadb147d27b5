"""What the player to move has to do, and how."""

from santa_maria_burgundy.burgundy import knowledge, pending
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.ui.base.i18n import tr


def prompt(state: BurgundyState) -> tuple[str, str]:
    player = state.players[state.mover]
    if state.owed == pending.FIRST_CASTLE:
        advice = tr("Your duchy grows outwards from it.")
        if player.duchy.rivers:
            advice = tr("Your duchy grows outwards from it, and along the rivers.")
        return tr("click a castle space for your first castle"), advice
    loading = state.owed in (pending.LOAD, pending.LOAD_OR_JETTISON)
    if loading and player.knows(knowledge.LOAD_TWO_DEPOTS):
        return (
            tr("click two neighbouring quays for your ship to load from"),
            tr("To load from only one, click it and then your goods."),
        )
    if loading and state.seats == 1:
        return _decisions()[pending.LOAD][0], tr("The goods on all other quays will be lost.")
    if state.owed != pending.NOTHING:
        return _decisions()[state.owed]
    if not player.dice and state.automatic() is not None:
        return tr("end your turn"), tr("Until you do, Undo is free.")
    if not player.dice:
        return (
            tr("buy a tile, or end your turn"),
            tr("Drag a marked tile to your storage to buy it."),
        )
    return (
        tr("spend your two dice") if len(player.dice) == 2 else tr("spend your other die"),
        tr("Drag a tile to your storage or duchy, goods to the stall, or a die to the workers."),
    )


def _decisions() -> dict[int, tuple[str, str]]:
    to_storage = tr("Drag it from any numbered depot to your storage. It needs no die.")
    any_action = tr("Take, place, sell or hire, as if with a die of any number.")
    load = tr("click a quay for your ship to load from")
    return {
        pending.DISCARD: (
            tr("your storage is full, so click a tile to discard"),
            tr("The tile that you have just taken must stay."),
        ),
        pending.LOAD: (
            load,
            tr("Each quay shows what would come aboard. You can hold three types."),
        ),
        pending.LOAD_OR_JETTISON: (load, tr("To make room, first drag goods overboard.")),
        pending.KEEP: (
            tr("click the goods to take aboard"),
            tr("Not all the new types fit: you can hold three at most."),
        ),
        pending.CASTLE_ACTION: (tr("your castle gives you an extra action"), any_action),
        pending.WAREHOUSE_SALE: (
            tr("your warehouse may sell one type of goods"),
            tr("Drag the goods to the stall. It needs no die."),
        ),
        pending.CARPENTER_TAKE: (tr("your workshop may take a building"), to_storage),
        pending.CHURCH_TAKE: (
            tr("your church may take a mine, knowledge or castle tile"),
            to_storage,
        ),
        pending.MARKET_TAKE: (tr("your market may take a ship or animals"), to_storage),
        pending.CITY_HALL_PLACE: (
            tr("your city hall may place another tile"),
            tr("Drag it from your storage to a space of any number."),
        ),
        pending.TARGET_ACTION: (tr("the target gives you an extra action"), any_action),
        pending.BUY_POINTS: (
            tr("buy the points missing to the target, or keep your silver"),
            tr("Each costs 1 silver. Reaching the target gives an extra action at once."),
        ),
        pending.NEXT_PART: (
            tr("choose what comes next"),
            tr("The rest follows. Points beyond the target are lost, so the order can matter."),
        ),
        pending.EXCHANGE: (
            tr("you may give 5 goods for a blank"),
            tr("Click a tile in the black depot. Face down, it fills a space of any colour."),
        ),
        pending.KEEP_FROM_EXCHANGE: (
            tr("click the goods to keep, one at a time"),
            tr("The last five pay for the blank."),
        ),
        pending.CLAIM: (
            tr("a full colour earns a tile from the black depot"),
            tr("Drag it straight into your duchy, to a space of any number."),
        ),
        pending.FURTHER_CLAIM: (
            tr("another full colour: you may place one more black tile"),
            tr("Drag it straight into your duchy, to a space of any number."),
        ),
    }
