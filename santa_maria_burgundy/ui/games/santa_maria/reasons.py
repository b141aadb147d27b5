"""The words for the facts that `coach.santa_maria` finds."""

from typing import Final

from santa_maria_burgundy.core.errors import Phrase
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.games.santa_maria import words
from santa_maria_burgundy.ui.model.frontend import FactWording

_SENTENCES: Final = {
    "ships-set": Phrase(
        "The better plan takes the shipment worth {points} at dock {dock}, which completes a set, "
        "for 3 more."
    ),
    "ships-more": Phrase(
        "The better plan takes the shipment worth {points} at dock {dock}; {played} ships only "
        "{less}."
    ),
    "other-dock": Phrase(
        "The better plan’s shipment pays {income} at each retirement; that of {played} pays "
        "{other}."
    ),
    "dock-pays": Phrase(
        "The better plan takes the shipment worth {points} at dock {dock}, which also pays "
        "{income} by the end."
    ),
    "ships": Phrase("The better plan takes the shipment worth {points} at dock {dock}."),
    "station": Phrase("The better plan sends a monk to the station with {reward}."),
    "scholar": Phrase("The better plan gains the {scholar}, worth {points} at the end. {ability}"),
    "bishop": Phrase(
        "The better plan gains the {bishop}, who costs 2 points and so far scores {more}."
    ),
    "poor-bishop": Phrase(
        "{Played} takes the {bishop}, who costs 2 points and so far scores {less}."
    ),
    "feeds-bishop": Phrase("With the better plan the {bishop} scores {points}, against {less}."),
    "fills-line": Phrase("The better plan fills {line}, whose colonists then score {points}."),
    "nearly-full": Phrase(
        "The better plan leaves {line} one cell from full, with {count} colonists in it."
    ),
    "tile-yields-other": Phrase(
        "The better plan builds a tile ({tile}) at {place}, which gives {yields} "
        "when activated; the tile "
        "of {played} gives {other}."
    ),
    "tile-yields": Phrase(
        "The better plan builds a tile ({tile}) at {place}, which gives {yields} when activated."
    ),
    "more-colonists": Phrase(
        "The better plan’s tile brings more colonists: {count} against {fewer}."
    ),
    "builds-for-die": Phrase(
        "The better plan builds in {line} while a die for it is still there: {count} buildings "
        "would fire instead of {fewer}."
    ),
    "builds-for-later": Phrase(
        "After the better plan, one die fires {count} buildings in {line} instead of {fewer}."
    ),
    "fires-more": Phrase(
        "The better plan fires {count} buildings in {line}, for {yields}; {played} fires {fewer} "
        "in {other}."
    ),
    "activates": Phrase("The better plan activates {line}, for {yields}."),
    "takes-only-die": Phrase("The better plan takes the only white {face} before a rival can."),
    "pays-for-die": Phrase("{Played} pays {coins} to change its die."),
    "pays-for-building": Phrase(
        "{Played} pays {coins} for a single building, which is then blocked for the year."
    ),
    "pays-rivals": Phrase("{Played} pays rivals {coins} for its monk."),
    "retires-with-die": Phrase("{Played} retires with a die still unused."),
    "retires-with-dice": Phrase("{Played} retires with {count} dice still unused."),
    "retires-with-goods": Phrase(
        "{Played} retires with {goods} in hand; the better plan gets one more action out of the "
        "year first."
    ),
    "retires-for-other": Phrase("The better plan retires for {reward} instead of {other}."),
    "retires-now": Phrase("The better plan retires now, for {reward}."),
    "overflows": Phrase("{Played} gains {goods} beyond the limit of 3, sold off for {coins}."),
    "conquistador-wins": Phrase(
        "The better plan moves the conquistador to space {space}, which as things stand wins "
        "{points} this year instead of {less}."
    ),
    "conquistador-ahead": Phrase(
        "The better plan moves the conquistador to space {space}, against {less}."
    ),
    "unlocks-die": Phrase(
        "The better plan reaches space {space} of the religion track and unlocks a blue die: one "
        "more line in each year that is left."
    ),
    "nears-monk": Phrase(
        "The better plan reaches space {space} of the religion track, against {less}; the next "
        "monk is on {monk}."
    ),
    "scores": Phrase("The better plan scores {points} at once in “{reason}”, against {less}."),
    "unused-effects": Phrase("{Played} leaves {effects} unused."),
    "other-stock": Phrase("Against {played}, the better plan gains {more} and gives up {less}."),
    "more-stock": Phrase("The better plan ends with {more} more in hand."),
    "pays-market": Phrase("{Played} pays the market {coins} for {goods}."),
    "affords-shipment": Phrase(
        "Only the better plan leaves the goods to pay {cost} for the shipment worth {points} at "
        "dock {dock}."
    ),
    "affords-expansion": Phrase(
        "Only the better plan leaves the goods to pay {cost} for an expansion."
    ),
    "skips-ship": Phrase(
        "{Played} passes over a ship, although it could pay for the shipment worth {points} at "
        "dock {dock}."
    ),
    "bishop-later": Phrase(
        "By the end of the year the {bishop} is worth about {points} after the better plan, "
        "against {less}."
    ),
    "to-ship": Phrase("takes the shipment worth {points} at dock {dock}"),
    "to-ship-one": Phrase("takes a shipment this year"),
    "to-ship-several": Phrase("takes at least {count} shipments this year"),
    "to-build-one": Phrase("builds an expansion this year"),
    "to-build-several": Phrase("builds at least {count} expansions this year"),
    "to-fire": Phrase("fires {count} buildings in {line}"),
    "to-unlock-die": Phrase("unlocks a blue die this year"),
    "to-fill": Phrase("fills {line} this year"),
    "to-lead-conquest": Phrase("leads on the conquistador track"),
    "to-reach-station": Phrase("sends a monk to the station with {reward}"),
    "to-gain": Phrase("gains the {scholar}"),
}

WORDING: Final = FactWording(
    _SENTENCES,
    values={
        **dict.fromkeys(("line", "other_line"), lambda line: words.line_name(*line)),
        **dict.fromkeys(("yields", "other_yields", "income", "reward"), words.yields),
        **dict.fromkeys(("goods", "cost", "gained", "given_up"), words.amounts),
        **dict.fromkeys(("scholar", "bishop"), words.space_name),
        "effects": words.effects_name,
        "tile": words.tile_name,
        "cell": words.cell_place,
        "ability": words.ability,
        "reason": words.reason_name,
        "points": words.points,
        "coins": words.coins,
    },
    fields={
        "cell": "place",
        "other_line": "other",
        "other_yields": "other",
        "gained": "more",
        "given_up": "less",
    },
)


def lesson(theme: str) -> str:
    return {
        "shipments": tr("Plan your goods so that each ship can take a shipment"),
        "monks": tr("Climb the religion track for blue dice and well-placed monks"),
        "bishops": tr("Choose the bishops that suit your colony, and build for them"),
        "colonists": tr("Fill the rows and columns that hold colonists"),
        "building": tr("Expand first where your dice will activate the new buildings"),
        "lines": tr("Use each die on the line that gives the most"),
        "spending": tr("Keep coins and goods for the actions that pay best"),
        "retiring": tr("Time your retirement, and choose its reward for the next year"),
        "conquest": tr("Keep up on the conquistador track"),
    }[theme]
