"""The evaluation's weights: points per unit with 1, 4, 12 and 24 rounds left.

They were fitted together (see docs/bots.md) and many overlap, so one alone can look odd.
Those of the expansions' tiles are set by hand, beside their nearest kin.
"""

from typing import Final

from santa_maria_burgundy.ai.burgundy.weighted_sum import Weight

# The baseline. It makes the value a final score and decides nothing.
ROUNDS_TO_PLAY: Final = Weight(3.16, 18.30, 78.70, 178.20)
ROUND_LEFT_IN_PHASE: Final = Weight(-0.36, -0.07, -0.06, -0.39)
EXTRA_RIVAL: Final = Weight(-0.18, 1.29, 2.78, 2.00)

# The duchy. Lists go by colour.
OPEN_SPACE: Final = Weight(-0.07, -0.02, 0.09, 0.62)
OPEN_FACE: Final = Weight(0.00, 0.00, 0.16, -0.06)
EASED_SPACE: Final = Weight(-0.01, -0.08, 0.05, 0.07)
OPEN_COLOUR: Final = [
    Weight(0.02, 0.87, 1.07, 0.19),  # castle
    Weight(0.17, 0.61, 0.16, -0.08),  # ship
    Weight(0.08, 0.18, 0.44, 0.06),  # animal
    Weight(0.14, 0.47, 1.13, 0.72),  # mine
    Weight(-0.83, -1.22, -0.41, 0.27),  # knowledge
    Weight(0.42, 1.88, 1.03, 1.26),  # building
]
EMPTY_SPACE: Final = [
    Weight(0.20, -0.67, -1.58, -1.81),  # castle
    Weight(0.12, -0.14, -1.63, -3.64),  # ship
    Weight(0.16, -0.83, -1.74, -1.10),  # animal
    Weight(0.09, -0.26, 0.37, 1.16),  # mine
    Weight(-0.11, -0.33, -1.53, -2.51),  # knowledge
    Weight(0.02, -0.53, -1.68, -1.78),  # building
]
UNFINISHED_COLOUR: Final = [
    Weight(-0.35, 0.30, 0.00, -0.67),  # castle
    Weight(-1.05, -1.12, -0.56, -0.35),  # ship
    Weight(-0.33, -0.23, 0.15, 0.11),  # animal
    Weight(0.32, 0.50, 0.64, 0.51),  # mine
    Weight(0.67, 1.03, 1.18, 0.80),  # knowledge
    Weight(-0.51, 0.92, 0.91, 0.62),  # building
]
USABLE_SUPPLY: Final = [
    Weight(-0.27, -0.57, -1.45, -0.49),  # castle
    Weight(-0.01, -1.77, -1.72, -1.53),  # ship
    Weight(0.06, 0.42, -0.24, -1.04),  # animal
    Weight(-0.78, -2.43, -2.24, -1.04),  # mine
    Weight(0.16, -1.72, -1.97, -1.67),  # knowledge
    Weight(-0.06, -0.50, -1.02, -0.90),  # building
]
MINE_PAYOUT: Final = Weight(0.48, 0.93, 2.36, 2.75)
HERD_WITH_ROOM: Final = Weight(0.01, 0.23, 0.36, -0.27)
LARGEST_HERD_ROOM: Final = Weight(-0.04, 0.03, 0.30, 0.54)

# Each point that a region would score, times its chance: by the actions it needs, and by colour.
REGION_SIZE_POINT: Final = [
    Weight(0.83, 0.86, 0.70, 0.85),  # 1 action
    Weight(0.57, 1.07, 0.96, 0.95),  # 2
    Weight(0.02, 0.74, 0.83, 0.58),  # 3
    Weight(0.27, 0.72, 0.82, 0.68),  # 4
    Weight(0.11, 0.38, 0.68, 0.55),  # 5-6
    Weight(0.16, 0.14, 0.51, 0.42),  # 7-8
    Weight(0.03, 0.12, 0.36, 0.41),  # 9-10
    Weight(-0.06, 0.29, 0.18, 0.09),  # more
]
REGION_PHASE_POINT: Final = [
    Weight(0.29, -0.03, 0.26, 0.54),  # 1 action
    Weight(0.66, 0.07, 0.30, 0.44),  # 2
    Weight(1.39, 0.09, 0.18, 0.34),  # 3
    Weight(-0.33, -0.17, 0.13, 0.17),  # 4
    Weight(0.46, 0.12, 0.00, 0.07),  # 5-6
    Weight(0.54, 0.53, -0.04, 0.08),  # 7-8
    Weight(0.60, 0.81, -0.13, -0.08),  # 9-10
    Weight(0.31, 0.43, 0.41, 0.41),  # more
]
REGION_POINT: Final = [
    Weight(0.25, 0.10, 0.00, 0.00),  # castle
    Weight(-0.11, 0.05, 0.11, 0.02),  # ship
    Weight(-0.18, -0.07, -0.18, -0.08),  # animal
    Weight(-0.22, -0.12, -0.14, 0.01),  # mine
    Weight(-0.17, 0.02, 0.06, 0.01),  # knowledge
    Weight(-0.17, -0.25, -0.12, 0.12),  # building
]
REGION_IN_HAND_POINT: Final = Weight(-0.50, -0.19, -0.02, -0.08)
REGION_ON_TABLE_POINT: Final = Weight(-0.16, -0.11, 0.00, 0.01)
CLOSED_REGION: Final = Weight(-0.46, -0.82, 0.83, 1.08)

# Likewise for colour bonuses.
BONUS_POINT: Final = [
    Weight(-0.04, 0.59, 0.74, 1.15),  # 1-2 actions
    Weight(0.31, 0.59, 0.77, 1.20),  # 3-4
    Weight(-0.30, 0.33, 0.69, 1.43),  # 5-6
    Weight(0.40, 0.01, 0.60, 1.34),  # more
]
BONUS_POINT_LEAD: Final = Weight(0.29, 0.19, 0.13, -0.06)

# What a knowledge tile has yet to bring, and what adds to that.
KNOWLEDGE: Final = [
    Weight(-0.01, 1.45, 2.88, 3.35),  # 1
    Weight(1.07, 1.13, 1.89, 4.00),  # 2
    Weight(0.10, 0.37, 3.79, 10.58),  # 3
    Weight(0.37, 1.00, 2.23, 3.93),  # 4
    Weight(-0.36, 0.27, 1.48, 2.52),  # 5
    Weight(-0.42, -0.14, 2.31, 3.31),  # 6
    Weight(-0.09, 0.41, 0.28, 0.82),  # 7
    Weight(0.10, 0.89, 1.20, 1.25),  # 8
    Weight(0.02, 0.56, 1.95, 3.40),  # 9
    Weight(0.10, 0.63, 1.77, 3.20),  # 10
    Weight(-0.05, 0.21, 1.21, 3.49),  # 11
    Weight(-0.35, 0.56, 3.98, 8.17),  # 12
    Weight(0.68, 0.99, 1.47, 4.62),  # 13
    Weight(0.55, 0.95, 1.69, 3.07),  # 14
    Weight(0.14, 0.37, 2.55, 6.58),  # 15
    *[Weight(-0.19, -0.02, -1.40, -2.37)] * 8,  # 16-23
    Weight(-0.19, 0.33, 1.17, 3.96),  # 24
    Weight(-0.04, 0.06, 2.55, 4.79),  # 25
    Weight(0.45, 2.68, 4.85, 3.08),  # 26
    Weight(0.10, 0.50, 1.50, 3.00),  # 27
    Weight(0.30, 0.80, 1.50, 3.00),  # 28
    Weight(-0.19, -0.02, -1.40, -2.37),  # 29
]
MINE_WORKER: Final = Weight(0.46, 0.80, 0.95, 1.41)
REPEAT_ROOM: Final = Weight(-0.01, -0.04, 0.05, -0.09)
DOUBLE_LOAD_ROOM: Final = Weight(0.19, -0.12, -0.05, -0.44)
ANIMAL_KNOWLEDGE_ROOM: Final = Weight(0.05, 0.17, 0.89, 0.81)
SCORED_BUILDING_ROOM: Final = Weight(-0.02, 0.46, 1.41, 1.12)

# Stored tiles that have a space left.
STORED_TILE: Final = [
    Weight(0.90, 1.73, 3.48, 6.04),  # castle
    Weight(0.34, 1.12, 1.10, 2.30),  # ship
    Weight(-0.80, 1.98, 2.19, 0.76),  # animal
    Weight(-0.39, -0.43, 2.45, 9.29),  # mine
    Weight(-0.93, -0.82, -1.17, -0.44),  # knowledge
]
STORED_BUILDING: Final = [
    Weight(0.49, 1.32, 1.34, 1.14),  # warehouse
    Weight(-0.26, 1.32, 1.07, 0.22),  # watchtower
    Weight(-0.17, 1.37, 3.17, 2.47),  # carpenter
    Weight(-0.33, 0.98, 2.44, 2.59),  # church
    Weight(0.01, 1.36, 2.67, 2.93),  # market
    Weight(1.46, 2.88, 4.18, 4.52),  # boarding-house
    Weight(0.75, 1.10, 3.24, 4.40),  # bank
    Weight(0.73, 1.45, 3.01, 3.03),  # city-hall
    Weight(0.90, 1.80, 3.20, 4.00),  # white-castle
    Weight(1.50, 3.00, 4.30, 4.70),  # crane
]
STORED_INN: Final = Weight(0.00, 1.00, 2.00, 2.00)
STORAGE_IN_USE: Final = [
    Weight(-0.19, -0.85, -0.41, -0.36),  # 1 tile
    Weight(-1.45, -1.65, -0.92, 0.48),  # 2
    Weight(-3.11, -2.99, -1.40, 1.02),  # 3
]
STORED_POINT: Final = Weight(0.55, 0.31, 0.27, 0.12)
STORED_POINT_IN_REACH: Final = Weight(0.18, 0.00, 0.03, 0.02)
STORED_KNOWLEDGE_POINT: Final = Weight(0.15, 0.68, 0.68, 0.84)
STORED_FACE_CHANCE: Final = Weight(0.26, 0.90, 0.50, 0.38)
STORED_OUT_OF_REACH: Final = Weight(-2.77, -2.62, -2.00, -2.12)
STORED_SAME_COLOUR: Final = [
    Weight(-0.56, -1.14, -1.60, -1.97),  # castle
    Weight(-0.24, -0.88, -1.36, -0.93),  # ship
    Weight(0.96, 0.26, -1.46, -1.48),  # animal
    Weight(-0.47, -1.04, -1.01, -0.89),  # mine
    Weight(-0.50, -1.11, -1.09, -0.83),  # knowledge
    Weight(-3.34, -5.39, -3.89, -1.74),  # building
]
STORED_SAME_COLOUR_POINT: Final = Weight(-0.51, -0.29, -0.26, -0.21)
STORED_CITY_HALL_PARTNER: Final = Weight(1.36, 0.66, 1.13, 0.60)
STORED_AT_PHASE_END: Final = Weight(-0.25, -0.37, -0.42, -0.02)
STORED_WAREHOUSE_GOODS: Final = Weight(0.45, 0.17, 0.40, 0.27)
STORED_BOARDING_HOUSE_WORKERS: Final = Weight(-0.05, -0.63, -0.58, -0.33)

# The depots and the next roll.
TAKING_FACE: Final = Weight(-0.03, -0.19, -0.31, -0.14)
BEST_POINT_ON_TABLE: Final = Weight(0.15, 0.05, 0.00, 0.02)
PURCHASE_IN_SIGHT: Final = Weight(-0.19, 0.58, -0.35, -1.63)
PLACING_CHANCE: Final = Weight(-0.41, 0.02, 0.40, 1.96)
USEFUL_FACE: Final = Weight(0.11, 0.04, 0.05, -0.04)
WORKER_FOR_IDLE_FACE: Final = Weight(-0.06, 0.06, 0.03, -0.01)

# Goods, beyond the point that each is sure of.
GOODS_TYPE: Final = Weight(-0.38, -0.52, -0.82, -0.51)
GOODS_TYPE_FOR_EXTRA_SILVER: Final = Weight(0.41, 0.63, 0.68, 1.46)
FIRST_GOODS_POINT: Final = Weight(0.52, 0.76, 1.10, 0.98)
FURTHER_GOODS_POINT: Final = Weight(0.56, 0.96, 0.99, 1.06)
FURTHER_GOODS: Final = Weight(-0.05, -0.25, -0.15, -0.15)
UNSOLD_TYPE_POINT: Final = Weight(0.57, 0.74, 0.73, 0.37)
HOLD_ROOM: Final = Weight(0.41, 0.39, 0.77, 0.29)
CARGO: Final = Weight(0.01, 0.23, 0.07, -0.12)
CARGO_FOR_STORED_SHIP: Final = Weight(0.15, 0.26, 0.17, 0.12)

# Workers, and silver beyond the point that each is sure of.
WORKER: Final = Weight(0.50, 0.50, 0.50, 0.50)
FIRST_WORKER: Final = Weight(-0.15, 0.30, 0.42, 0.45)
FIRST_TWO_WORKERS: Final = Weight(0.14, 0.32, 0.07, 0.61)
FIRST_FOUR_WORKERS: Final = Weight(0.24, 0.45, 0.70, 0.47)
FIRST_SEVEN_WORKERS: Final = Weight(-0.13, 0.04, 0.17, 0.74)
WORKER_WITH_DICE_KNOWLEDGE: Final = Weight(-0.06, 0.07, -0.21, 0.00)
SPENDABLE_SILVER: Final = Weight(-0.39, -0.09, 0.68, 1.85)
FIRST_THREE_SILVER: Final = Weight(0.26, 0.39, 1.09, 1.06)
PRICE_IN_HAND: Final = Weight(-0.24, -0.43, 0.10, -0.27)

# Turn order.
EARLY_TURN: Final = Weight(-0.19, 0.41, 0.35, 0.86)
EARLY_TURN_IN_NEW_PHASE: Final = Weight(1.33, 2.19, 0.94, 2.77)
TRACK_LEAD: Final = Weight(-0.05, 0.17, 0.96, 0.19)
