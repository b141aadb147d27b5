"""The project's own random generator, so that a seed means the same on every Python and system."""

import hashlib
from typing import Final, TypeVar

T = TypeVar("T")

_WORD: Final = 0xFFFFFFFF
_RANGE: Final = 0x100000000


def _rotate(word: int, bits: int) -> int:
    return ((word << bits) & _WORD) | (word >> (32 - bits))


class Rng:
    """xoshiro128**. Its 32-bit words keep compiled arithmetic out of big integers.

    Each `stream` name gives an independent sequence for the same seed. Released seeds depend on
    every detail here.
    """

    def __init__(self, seed: int, stream: str = "") -> None:
        digest = hashlib.sha256(f"{seed}/{stream}".encode()).digest()
        self._a = int.from_bytes(digest[0:4], "big")
        self._b = int.from_bytes(digest[4:8], "big")
        self._c = int.from_bytes(digest[8:12], "big")
        self._d = int.from_bytes(digest[12:16], "big") | 1  # The all-zero state never leaves zero.

    def word(self) -> int:
        """The next 32 bits."""
        # Times 5, then times 9, as shifts: compiled multiplication leaves its fast path at 2**31.
        rotated = _rotate(((self._b << 2) + self._b) & _WORD, 7)
        result = ((rotated << 3) + rotated) & _WORD
        shifted = (self._b << 9) & _WORD
        self._c ^= self._a
        self._d ^= self._b
        self._b ^= self._c
        self._a ^= self._d
        self._c ^= shifted
        self._d = _rotate(self._d, 11)
        return result

    def below(self, bound: int) -> int:
        """A uniform integer from 0 to `bound` - 1."""
        if bound < 1 or bound > _RANGE:
            raise ValueError(f"the bound must be from 1 to 2**32, not {bound}")
        limit = _RANGE - _RANGE % bound
        word = self.word()
        while word >= limit:
            word = self.word()
        return word % bound

    def fraction(self) -> float:
        """A uniform number from 0 up to, but not including, 1."""
        return self.word() / _RANGE

    def die(self) -> int:
        return self.below(6) + 1

    def choice(self, items: list[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: list[T]) -> list[T]:
        result = items.copy()
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
