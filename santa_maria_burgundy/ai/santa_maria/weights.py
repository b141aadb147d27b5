"""The evaluation's weights. Four values are those with 0, 1, 2 and 3 years left.

They were tuned together in self-play (see docs/bots.md), so one alone can look odd.
"""

from typing import Final

from santa_maria_burgundy.ai.santa_maria.curve import Curve

# Points for one more in stock.
COIN: Final = Curve(0.36, 0.56, 0.89, 1.32)
WOOD: Final = Curve(0.60, 1.21, 1.64, 2.24)
GRAIN: Final = Curve(0.45, 1.07, 1.54, 1.95)
LUXURY: Final = Curve(0.77, 1.54, 2.07, 2.42)
GOLD: Final = Curve(1.02, 2.17, 2.86, 3.15)
# The share that a second and third resource, and coins past a handful, keep of that.
SECOND_UNIT: Final = Curve(0.85)
THIRD_UNIT: Final = Curve(0.69)
SPARE_COIN: Final = Curve(0.28)

# Points for an effect still to come.
PRODUCTION_SHARE: Final = Curve(1.27, 1.11, 0.98, 0.99)
TRADE_SHARE: Final = Curve(0.61)
SHIPPING: Final = Curve(0.93, 1.14, 1.68, 2.24)
CONQUISTADOR: Final = Curve(3.02, 2.46, 2.65, 3.51)
RELIGION: Final = Curve(1.59, 2.30, 2.94, 3.05)
LATE_RELIGION: Final = Curve(0.39)
# How fast a sort of effect loses worth with each further building that has it.
GLUT_OF_BASICS: Final = Curve(0.06)
GLUT_OF_LUXURIES: Final = Curve(0.08)
GLUT_OF_SHIPPING: Final = Curve(0.32)
GLUT_OF_CONQUISTADORS: Final = Curve(0.35)
GLUT_OF_RELIGION: Final = Curve(0.11)
GLUT_OF_TRADES: Final = Curve(0.05)
SHIPPING_PER_SUPPLIER: Final = Curve(0.13)

# Dice.
DICE_THIS_YEAR: Final = Curve(0.57, 0.55, 0.57, 0.61)
DICE_LATER: Final = Curve(1.13, 1.12, 1.18, 1.27)
PIP: Final = Curve(1.55)
WHITE_CHOICE: Final = Curve(0.53)
SOLO_WHITE_CHOICE: Final = Curve(0.15)
BLUE_CHOICE: Final = Curve(0.13)
DIE_TO_UNLOCK: Final = Curve(0.63)
SINGLE_ACTIVATION: Final = Curve(0.28)

# Shipments. The first two are the shares of its price that dock income keeps.
DOCK_GOODS: Final = Curve(0.45)
DOCK_ACTIONS: Final = Curve(0.40, 0.47, 0.52, 0.50)
SET_CHANCE: Final = Curve(0.20, 0.51, 0.69, 0.79)
READY_TO_SHIP: Final = Curve(0.33, 0.23, 0.14, 0.13)
MISSING_RESOURCE: Final = Curve(0.70)

# Tracks.
PRIZE: Final = Curve(1.33)
STEPS_PER_DIE: Final = Curve(0.26)
NEXT_GOLD: Final = Curve(0.76)
MONK: Final = Curve(3.50, 3.36, 3.58, 5.86)
NEXT_MONK: Final = Curve(0.30, 0.53, 0.57, 0.64)
NEXT_DIE: Final = Curve(0.00, 1.92, 3.90, 4.79)
RELIGION_SPACE: Final = Curve(0.00, 0.25, 0.43, 0.64)

# The colony: the chance of filling each further cell, and what bishops may yet come to.
FILL_CHANCE: Final = Curve(0.22, 0.62, 0.79, 0.86)
LONE_HOLE: Final = Curve(0.90)
COLONISTS_PER_CELL: Final = Curve(0.36)
BISHOP_GROWTH: Final = Curve(0.11, 0.62, 1.11, 1.06)
BISHOP_IN_REACH: Final = Curve(0.15, 0.30, 0.38, 0.49)

# Points a year for each scholar, beyond what the dice are seen to gain.
ASTRONOMER: Final = Curve(0.66)
TAX_COLLECTOR: Final = Curve(0.64)
BOTANIST: Final = Curve(0.86)
PHILOSOPHER: Final = Curve(0.74)
MATHEMATICIAN: Final = Curve(3.82)
ARCHITECT: Final = Curve(0.70)
INDUSTRIALIST: Final = Curve(0.68)
BASIC_ECONOMIST: Final = Curve(2.51)
ADVANCED_ECONOMIST: Final = Curve(0.87)
LOGISTICIAN: Final = Curve(0.84)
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
DELAY: Final = Curve(0.09, 0.14, 0.09, 0.04)
# The say of a turn's own value against that of the year played out after it.
FIRST_IMPRESSION: Final = Curve(0.45)
