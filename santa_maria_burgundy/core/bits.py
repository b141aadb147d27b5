"""Sets of cells kept as bitmasks."""


def cells_in(mask: int) -> list[int]:
    """The positions of the set bits, lowest first."""
    cells = []
    cell = 0
    while mask:
        if mask & 1:
            cells.append(cell)
        mask >>= 1
        cell += 1
    return cells


def count(mask: int) -> int:
    total = 0
    while mask:
        mask &= mask - 1
        total += 1
    return total


def flood(seed: int, within: int, neighbours: tuple[int, ...]) -> int:
    """All cells of `within` that `seed` reaches step by step, given each cell's neighbours."""
    reached = seed
    edge = seed
    while edge:
        around = 0
        for cell in cells_in(edge):
            around |= neighbours[cell]
        edge = around & within & ~reached
        reached |= edge
    return reached
