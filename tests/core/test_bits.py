import pytest

from santa_maria_burgundy.core.bits import cells_in, count, flood


@pytest.mark.parametrize("cells", [[], [0], [1, 4, 36], [31, 32, 62, 63, 64, 100]])
def test_cells_of_a_mask_of_any_width(cells):
    mask = sum(1 << cell for cell in cells)
    assert (cells_in(mask), count(mask)) == (cells, len(cells))


def test_a_flood_stops_at_a_gap():
    five_in_a_row = (0b00010, 0b00101, 0b01010, 0b10100, 0b01000)
    assert flood(0b00001, 0b10111, five_in_a_row) == 0b00111
