"""The words for the facts that `coach.santa_maria` finds."""

from typing import Final

from santa_maria_burgundy.core.errors import Phrase
from santa_maria_burgundy.ui.games.santa_maria import words
from santa_maria_burgundy.ui.model.frontend import FactWording

_SENTENCES: Final = {
    "ships-set": Phrase(
        "The better plan takes a shipment worth {points} that completes a set, for 3 more."
    ),
    "ships-more": Phrase("The better plan’s shipment is worth {points}; the one played, {less}."),
    "other-dock": Phrase(
        "The better plan’s shipment pays {income} at each retirement; the one played, {other}."
    ),
    "dock-pays": Phrase(
        "The better plan takes a shipment worth {points}, whose dock also pays {income} by the end."
    ),
    "ships": Phrase("The better plan takes a shipment worth {points}."),
    "station": Phrase("The better plan sends a monk to the station with {reward}."),
    "scholar": Phrase("The better plan gains the {scholar}, worth {points} at the end. {ability}"),
    "bishop": Phrase(
        "The better plan gains the {bishop}, who costs 2 points and so far scores {more}."
    ),
    "poor-bishop": Phrase(
        "The move played takes the {bishop}, who costs 2 points and so far scores {less}."
    ),
    "feeds-bishop": Phrase("With the better plan the {bishop} scores {points}, against {less}."),
    "fills-line": Phrase("The better plan fills {line}, whose colonists then score {points}."),
    "nearly-full": Phrase(
        "The better plan leaves {line} one cell from full, with {count} colonists in it."
    ),
    "tile-yields-other": Phrase(
        "The better plan’s tile gives {yields} when activated; the one played, {other}."
    ),
    "tile-yields": Phrase("The better plan builds a tile that gives {yields} when activated."),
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
        "The better plan fires {count} buildings in {line}, for {yields}; the move played fires "
        "{fewer} in {other}."
    ),
    "activates": Phrase("The better plan activates {line}, for {yields}."),
    "takes-only-die": Phrase("The better plan takes the only white {face} before a rival can."),
    "pays-for-die": Phrase("The move played pays {coins} to change its die."),
    "pays-for-building": Phrase(
        "The move played pays {coins} for a single building, which is then blocked for the year."
    ),
    "pays-rivals": Phrase("The move played pays rivals {coins} for its monk."),
    "retires-with-die": Phrase("The move played retires with a die still unused."),
    "retires-with-dice": Phrase("The move played retires with {count} dice still unused."),
    "retires-with-goods": Phrase(
        "The move played retires with {goods} in hand; the better plan gets one more action out of "
        "the year first."
    ),
    "retires-for-other": Phrase("The better plan retires for {reward} instead of {other}."),
    "retires-now": Phrase("The better plan retires now, for {reward}."),
    "overflows": Phrase(
        "The move played gains {goods} beyond the limit of 3, sold off for {coins}."
    ),
    "conquistador-wins": Phrase(
        "The better plan moves the conquistador to space {space}, which as things stand wins "
        "{points} this year instead of {less}."
    ),
    "conquistador-ahead": Phrase(
        "The better plan moves the conquistador to space {space}, against {less}."
    ),
    "unlocks-die": Phrase(
        "The better plan reaches space {space} of the religion track and unlocks a blue die: one "
        "more line every year."
    ),
    "nears-monk": Phrase(
        "The better plan reaches space {space} of the religion track, against {less}; the next "
        "monk is on {monk}."
    ),
    "scores": Phrase("The better plan scores {points} at once in “{reason}”, against {less}."),
    "unused-effects": Phrase("The move played leaves {effects} unused."),
    "other-stock": Phrase(
        "Against the move played, the better plan gains {more} and gives up {less}."
    ),
    "more-stock": Phrase("The better plan ends with {more} more in hand."),
    "pays-market": Phrase("The move played pays the market {coins} for {goods}."),
    "affords-shipment": Phrase(
        "Only the better plan leaves the goods to pay {cost} for a shipment worth {points}."
    ),
    "affords-expansion": Phrase(
        "Only the better plan leaves the goods to pay {cost} for an expansion."
    ),
}

WORDING: Final = FactWording(
    _SENTENCES,
    values={
        **dict.fromkeys(("line", "other_line"), lambda line: words.line_name(*line)),
        **dict.fromkeys(("yields", "other_yields", "income", "reward"), words.yields),
        **dict.fromkeys(("goods", "cost", "gained", "given_up"), words.amounts),
        **dict.fromkeys(("scholar", "bishop"), words.space_name),
        "effects": words.effects_name,
        "ability": words.ability,
        "reason": words.reason_name,
        "points": words.points,
        "coins": words.coins,
    },
    fields={"other_line": "other", "other_yields": "other", "gained": "more", "given_up": "less"},
)
