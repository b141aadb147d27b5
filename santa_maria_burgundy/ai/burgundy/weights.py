"""The evaluation's weights: points per unit with 1, 4, 12 and 24 rounds left.

They were fitted together (see docs/bots.md) and many overlap, so one alone can look odd.
"""

from typing import Final

from santa_maria_burgundy.ai.burgundy.tally import Weight

# The baseline. It makes the value a final score and decides nothing.
ROUNDS_TO_PLAY: Final = Weight(4.00, 20.00, 70.00, 130.00)
ROUND_LEFT_IN_PHASE: Final = Weight(0.00, 0.00, 0.00, 0.00)
EXTRA_RIVAL: Final = Weight(0.00, 0.00, 0.00, 0.00)

# The duchy. Lists go by colour.
OPEN_SPACE: Final = Weight(0.06, 0.12, 0.15, 0.15)
OPEN_FACE: Final = Weight(0.04, 0.08, 0.10, 0.10)
OPEN_COLOUR: Final = [
    Weight(0.20, 0.40, 0.50, 0.50),  # castle
    Weight(0.20, 0.40, 0.50, 0.50),  # ship
    Weight(0.20, 0.40, 0.50, 0.50),  # animal
    Weight(0.20, 0.40, 0.50, 0.50),  # mine
    Weight(0.20, 0.40, 0.50, 0.50),  # knowledge
    Weight(0.20, 0.40, 0.50, 0.50),  # building
]
EMPTY_SPACE: Final = [
    Weight(-0.05, -0.25, -0.70, -1.30),  # castle
    Weight(-0.05, -0.25, -0.70, -1.30),  # ship
    Weight(-0.05, -0.25, -0.70, -1.30),  # animal
    Weight(-0.05, -0.25, -0.70, -1.30),  # mine
    Weight(-0.05, -0.25, -0.70, -1.30),  # knowledge
    Weight(-0.05, -0.25, -0.70, -1.30),  # building
]
UNFINISHED_COLOUR: Final = [
    Weight(0.00, 0.00, 0.00, 0.00),  # castle
    Weight(0.00, 0.00, 0.00, 0.00),  # ship
    Weight(0.00, 0.00, 0.00, 0.00),  # animal
    Weight(0.00, 0.00, 0.00, 0.00),  # mine
    Weight(0.00, 0.00, 0.00, 0.00),  # knowledge
    Weight(0.00, 0.00, 0.00, 0.00),  # building
]
USABLE_SUPPLY: Final = [
    Weight(0.00, 0.00, 0.00, 0.00),  # castle
    Weight(0.00, 0.00, 0.00, 0.00),  # ship
    Weight(0.00, 0.00, 0.00, 0.00),  # animal
    Weight(0.00, 0.00, 0.00, 0.00),  # mine
    Weight(0.00, 0.00, 0.00, 0.00),  # knowledge
    Weight(0.00, 0.00, 0.00, 0.00),  # building
]
MINE_PAYOUT: Final = Weight(0.40, 0.80, 1.00, 1.00)
HERD_WITH_ROOM: Final = Weight(0.04, 0.08, 0.10, 0.10)
LARGEST_HERD_ROOM: Final = Weight(0.06, 0.12, 0.15, 0.15)

# Each point that a region would score, times its chance: by the actions it needs, and by colour.
REGION_SIZE_POINT: Final = [
    Weight(0.80, 0.80, 0.80, 0.80),  # 1 action
    Weight(0.65, 0.65, 0.65, 0.65),  # 2
    Weight(0.58, 0.58, 0.58, 0.58),  # 3
    Weight(0.50, 0.50, 0.50, 0.50),  # 4
    Weight(0.42, 0.42, 0.42, 0.42),  # 5-6
    Weight(0.33, 0.33, 0.33, 0.33),  # 7-8
    Weight(0.27, 0.27, 0.27, 0.27),  # 9-10
    Weight(0.20, 0.20, 0.20, 0.20),  # more
]
REGION_PHASE_POINT: Final = [
    Weight(0.70, 0.70, 0.70, 0.70),  # 1 action
    Weight(0.50, 0.50, 0.50, 0.50),  # 2
    Weight(0.42, 0.42, 0.42, 0.42),  # 3
    Weight(0.35, 0.35, 0.35, 0.35),  # 4
    Weight(0.27, 0.27, 0.27, 0.27),  # 5-6
    Weight(0.20, 0.20, 0.20, 0.20),  # 7-8
    Weight(0.15, 0.15, 0.15, 0.15),  # 9-10
    Weight(0.10, 0.10, 0.10, 0.10),  # more
]
REGION_POINT: Final = [
    Weight(0.00, 0.00, 0.00, 0.00),  # castle
    Weight(0.00, 0.00, 0.00, 0.00),  # ship
    Weight(0.00, 0.00, 0.00, 0.00),  # animal
    Weight(0.00, 0.00, 0.00, 0.00),  # mine
    Weight(0.00, 0.00, 0.00, 0.00),  # knowledge
    Weight(0.00, 0.00, 0.00, 0.00),  # building
]
CLOSED_REGION: Final = Weight(0.00, 0.00, 0.00, 0.00)

# Likewise for colour bonuses.
BONUS_POINT: Final = [
    Weight(0.60, 0.60, 0.60, 0.60),  # 1-2 actions
    Weight(0.40, 0.40, 0.40, 0.40),  # 3-4
    Weight(0.25, 0.25, 0.25, 0.25),  # 5-6
    Weight(0.10, 0.10, 0.10, 0.10),  # more
]
BONUS_POINT_LEAD: Final = Weight(0.10, 0.10, 0.10, 0.10)

# What a knowledge tile has yet to bring, and what adds to that.
KNOWLEDGE: Final = [
    Weight(0.05, 0.25, 0.70, 1.30),  # 1
    Weight(0.10, 0.50, 1.40, 2.60),  # 2
    Weight(0.15, 0.75, 2.10, 3.90),  # 3
    Weight(0.10, 0.50, 1.40, 2.60),  # 4
    Weight(0.10, 0.50, 1.40, 2.60),  # 5
    Weight(0.15, 0.75, 2.10, 3.90),  # 6
    Weight(0.05, 0.25, 0.70, 1.30),  # 7
    Weight(0.20, 1.00, 2.80, 5.20),  # 8
    Weight(0.15, 0.75, 2.10, 3.90),  # 9
    Weight(0.15, 0.75, 2.10, 3.90),  # 10
    Weight(0.15, 0.75, 2.10, 3.90),  # 11
    Weight(0.25, 1.25, 3.50, 6.50),  # 12
    Weight(0.15, 0.75, 2.10, 3.90),  # 13
    Weight(0.15, 0.75, 2.10, 3.90),  # 14
    Weight(0.25, 1.25, 3.50, 6.50),  # 15
    *[Weight(0.15, 0.75, 2.10, 3.90)] * 8,  # 16-23
    Weight(0.20, 1.00, 2.80, 5.20),  # 24
    Weight(0.15, 0.75, 2.10, 3.90),  # 25
    Weight(0.10, 0.50, 1.40, 2.60),  # 26
]
MINE_WORKER: Final = Weight(0.20, 0.40, 0.50, 0.50)
REPEAT_ROOM: Final = Weight(0.04, 0.08, 0.10, 0.10)
DOUBLE_LOAD_ROOM: Final = Weight(0.12, 0.24, 0.30, 0.30)
ANIMAL_KNOWLEDGE_ROOM: Final = Weight(0.20, 0.40, 0.50, 0.50)
SCORED_BUILDING_ROOM: Final = Weight(0.28, 0.56, 0.70, 0.70)

# Stored tiles that have a space left.
STORED_TILE: Final = [
    Weight(1.60, 3.20, 4.00, 4.00),  # castle
    Weight(1.20, 2.40, 3.00, 3.00),  # ship
    Weight(0.40, 0.80, 1.00, 1.00),  # animal
    Weight(1.20, 2.40, 3.00, 3.00),  # mine
    Weight(0.40, 0.80, 1.00, 1.00),  # knowledge
]
STORED_BUILDING: Final = [
    Weight(0.80, 1.60, 2.00, 2.00),  # warehouse
    Weight(0.40, 0.80, 1.00, 1.00),  # watchtower
    Weight(1.00, 2.00, 2.50, 2.50),  # carpenter
    Weight(1.00, 2.00, 2.50, 2.50),  # church
    Weight(1.00, 2.00, 2.50, 2.50),  # market
    Weight(1.00, 2.00, 2.50, 2.50),  # boarding-house
    Weight(1.20, 2.40, 3.00, 3.00),  # bank
    Weight(1.00, 2.00, 2.50, 2.50),  # city-hall
]
STORAGE_IN_USE: Final = [
    Weight(0.00, 0.00, 0.00, 0.00),  # 1 tile
    Weight(-0.12, -0.24, -0.30, -0.30),  # 2
    Weight(-0.60, -1.20, -1.50, -1.50),  # 3
]
STORED_POINT: Final = Weight(0.04, 0.08, 0.10, 0.10)
STORED_POINT_IN_REACH: Final = Weight(0.04, 0.08, 0.10, 0.10)
STORED_KNOWLEDGE_POINT: Final = Weight(0.16, 0.32, 0.40, 0.40)
STORED_FACE_CHANCE: Final = Weight(0.20, 0.40, 0.50, 0.50)
STORED_OUT_OF_REACH: Final = Weight(-0.32, -0.64, -0.80, -0.80)
STORED_SAME_COLOUR: Final = Weight(-0.08, -0.16, -0.20, -0.20)
STORED_AT_PHASE_END: Final = Weight(0.00, 0.00, 0.00, 0.00)
STORED_WAREHOUSE_GOODS: Final = Weight(0.08, 0.16, 0.20, 0.20)
STORED_BOARDING_HOUSE_WORKERS: Final = Weight(-0.04, -0.08, -0.10, -0.10)

# The depots and the next roll.
TAKING_FACE: Final = Weight(0.04, 0.08, 0.10, 0.10)
BEST_POINT_ON_TABLE: Final = Weight(0.01, 0.02, 0.03, 0.03)
PURCHASE_IN_SIGHT: Final = Weight(0.12, 0.24, 0.30, 0.30)
PLACING_CHANCE: Final = Weight(0.20, 0.40, 0.50, 0.50)
USEFUL_FACE: Final = Weight(0.04, 0.08, 0.10, 0.10)
WORKER_FOR_IDLE_FACE: Final = Weight(0.00, 0.00, 0.00, 0.00)

# Goods, beyond the point that each is sure of.
GOODS_TYPE: Final = Weight(0.12, 0.24, 0.30, 0.30)
FIRST_GOODS_POINT: Final = Weight(0.12, 0.24, 0.30, 0.30)
FURTHER_GOODS_POINT: Final = Weight(0.28, 0.56, 0.70, 0.70)
FURTHER_GOODS: Final = Weight(0.00, 0.00, 0.00, 0.00)
UNSOLD_TYPE_POINT: Final = Weight(0.20, 0.40, 0.50, 0.50)
HOLD_ROOM: Final = Weight(0.08, 0.16, 0.20, 0.20)
CARGO: Final = Weight(0.02, 0.04, 0.05, 0.05)
CARGO_FOR_STORED_SHIP: Final = Weight(0.08, 0.16, 0.20, 0.20)

# Workers, and silver beyond the point that each is sure of.
WORKER: Final = Weight(0.50, 0.50, 0.50, 0.50)
FIRST_WORKER: Final = Weight(0.16, 0.32, 0.40, 0.40)
FIRST_TWO_WORKERS: Final = Weight(0.12, 0.24, 0.30, 0.30)
FIRST_FOUR_WORKERS: Final = Weight(0.08, 0.16, 0.20, 0.20)
FIRST_SEVEN_WORKERS: Final = Weight(0.04, 0.08, 0.10, 0.10)
SPENDABLE_SILVER: Final = Weight(0.12, 0.24, 0.30, 0.30)
FIRST_THREE_SILVER: Final = Weight(0.08, 0.16, 0.20, 0.20)
PRICE_IN_HAND: Final = Weight(0.04, 0.08, 0.10, 0.10)

# Turn order.
EARLY_TURN: Final = Weight(0.40, 0.80, 1.00, 1.00)
EARLY_TURN_IN_NEW_PHASE: Final = Weight(0.40, 0.80, 1.00, 1.00)
TRACK_LEAD: Final = Weight(0.12, 0.24, 0.30, 0.30)
