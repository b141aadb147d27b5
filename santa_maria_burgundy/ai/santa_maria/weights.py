"""The evaluation's weights. Four values are those with 0, 1, 2 and 3 years left.

They were tuned together in self-play (see docs/bots.md).
"""

from typing import Final

from santa_maria_burgundy.ai.santa_maria.curve import Curve

# Points for one more in stock.
COIN: Final = Curve(0.40, 0.65, 0.85, 1.00)
WOOD: Final = Curve(0.45, 1.00, 1.40, 1.80)
GRAIN: Final = Curve(0.50, 1.15, 1.55, 1.90)
LUXURY: Final = Curve(0.85, 1.60, 1.90, 2.10)
GOLD: Final = Curve(1.00, 1.90, 2.30, 2.60)
# The share that a second and third resource, and coins past a handful, keep of that.
SECOND_UNIT: Final = Curve(0.85)
THIRD_UNIT: Final = Curve(0.60)
SPARE_COIN: Final = Curve(0.55)

# Points for an effect still to come.
PRODUCTION_SHARE: Final = Curve(0.85, 0.85, 0.85, 0.85)
TRADE_SHARE: Final = Curve(0.70)
SHIPPING: Final = Curve(2.00, 2.40, 2.80, 3.00)
CONQUISTADOR: Final = Curve(1.50, 1.50, 1.40, 1.30)
RELIGION: Final = Curve(1.50, 2.00, 2.60, 3.00)
LATE_RELIGION: Final = Curve(0.60)
# How fast a sort of effect loses worth with each further building that has it.
GLUT_OF_BASICS: Final = Curve(0.10)
GLUT_OF_LUXURIES: Final = Curve(0.10)
GLUT_OF_SHIPPING: Final = Curve(0.12)
GLUT_OF_CONQUISTADORS: Final = Curve(0.10)
GLUT_OF_RELIGION: Final = Curve(0.12)
GLUT_OF_TRADES: Final = Curve(0.15)
SHIPPING_PER_SUPPLIER: Final = Curve(0.08)

# Dice.
DICE_THIS_YEAR: Final = Curve(0.90, 0.90, 0.90, 0.90)
DICE_LATER: Final = Curve(1.00, 1.00, 1.00, 1.00)
PIP: Final = Curve(1.10)
WHITE_CHOICE: Final = Curve(0.55)
SOLO_WHITE_CHOICE: Final = Curve(0.15)
BLUE_CHOICE: Final = Curve(0.10)
DIE_TO_UNLOCK: Final = Curve(0.60)
SINGLE_ACTIVATION: Final = Curve(0.40)

# Shipments.
DOCK_INCOME: Final = Curve(1.00, 1.00, 1.00, 1.00)
SET_CHANCE: Final = Curve(0.25, 0.62, 0.75, 0.80)
READY_TO_SHIP: Final = Curve(0.30, 0.25, 0.20, 0.20)
MISSING_RESOURCE: Final = Curve(0.45)

# Tracks.
PRIZE: Final = Curve(1.00)
STEPS_PER_DIE: Final = Curve(0.25)
NEXT_GOLD: Final = Curve(0.70)
MONK: Final = Curve(2.50, 3.80, 4.20, 4.50)
NEXT_MONK: Final = Curve(0.50, 0.95, 1.00, 1.00)
NEXT_DIE: Final = Curve(0.0, 3.0, 4.5, 6.0)
MONK_PASSED: Final = Curve(0.0, 0.3, 0.3, 0.3)

# The colony: the chance of filling each further cell, and what bishops may yet come to.
FILL_CHANCE: Final = Curve(0.20, 0.55, 0.70, 0.78)
LONE_HOLE: Final = Curve(0.65)
COLONISTS_PER_CELL: Final = Curve(0.45)
BISHOP_GROWTH: Final = Curve(0.10, 0.40, 0.65, 0.80)
BISHOP_IN_REACH: Final = Curve(0.25, 0.55, 0.60, 0.60)

# Points a year for each scholar, beyond what the dice are seen to gain. In the order of `spaces`.
ASTRONOMER: Final = Curve(0.8)
TAX_COLLECTOR: Final = Curve(1.0)
BOTANIST: Final = Curve(0.4)
PHILOSOPHER: Final = Curve(0.5)
MATHEMATICIAN: Final = Curve(1.8)
ARCHITECT: Final = Curve(1.0)
INDUSTRIALIST: Final = Curve(0.4)
BASIC_ECONOMIST: Final = Curve(1.5)
ADVANCED_ECONOMIST: Final = Curve(1.0)
LOGISTICIAN: Final = Curve(1.2)
SCHOLARS: Final = (
    ASTRONOMER,
    TAX_COLLECTOR,
    BOTANIST,
    PHILOSOPHER,
    MATHEMATICIAN,
    ARCHITECT,
    INDUSTRIALIST,
    BASIC_ECONOMIST,
    ADVANCED_ECONOMIST,
    LOGISTICIAN,
)

# What an action must gain to be worth putting off retirement.
DELAY: Final = Curve(0.10, 0.10, 0.10, 0.10)
# The say of a turn's own value against that of the year played out after it.
FIRST_IMPRESSION: Final = Curve(0.25)
