"""The words for the facts that `coach.burgundy.expansions` finds."""

from typing import Final

from santa_maria_burgundy.core.errors import Phrase

SENTENCES: Final = {
    "takes-shield": Phrase(
        "The better plan takes {shield}, which scores {points} at the end for {silver} silver in "
        "tribute."
    ),
    "keeps-shield": Phrase(
        "The better plan keeps {shield}, which scores {points} at the end for {silver} silver in "
        "tribute."
    ),
    "shield-at-work": Phrase("The better plan has the use of {shield}. {rule}"),
    "drops-shield": Phrase(
        "{Played} keeps {shield}, whose {points} cost {silver} silver in tribute from here on."
    ),
    "shield-costs-turn": Phrase(
        "{Played} spends both dice on {shield}, which scores {points} and costs {silver} silver "
        "in tribute."
    ),
    "short-of-tribute": Phrase(
        "{Played} ends the phase able to pay only {less} of the {count} silver in tribute; the "
        "mines pay afterwards."
    ),
    "names-mentor": Phrase(
        "The better plan names {name}, and so borrows the knowledge of {tiles}, worth {points} at"
        " the end so far."
    ),
    "joins-posts": Phrase("The better plan joins border posts for {points}."),
    "nears-posts": Phrase(
        "The better plan comes within {tiles} of joining border posts, which scores {points} in "
        "this phase."
    ),
    "route-rewards": Phrase(
        "The better plan sells what the trade route asks for, and is rewarded: {rewards}."
    ),
    "wastes-route": Phrase(
        "{Played} covers {spaces} of the trade route with the wrong goods, for no reward."
    ),
    "inn-raises": Phrase(
        "The better plan places an inn in the {region}, which then scores {more} more when "
        "finished."
    ),
    "copies": Phrase("The better plan has the crane copy {tile} rather than {other}."),
    "recovers-castle": Phrase(
        "The better plan spends both dice and {points} on a castle from the pile, to link more of"
        " the duchy."
    ),
    "castle-costs-turn": Phrase(
        "{Played} spends both dice and {points} on a castle from the pile."
    ),
    "to-take-shield": Phrase("takes {shield}"),
    "to-join-posts": Phrase("joins border posts"),
}
