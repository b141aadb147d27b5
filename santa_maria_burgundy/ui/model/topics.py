"""What the reference holds, and how it is searched."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from santa_maria_burgundy.ui.base.pieces import Sprite
from santa_maria_burgundy.ui.model.presenter import Tip


@dataclass(frozen=True)
class Topic:
    title: str
    emblem: Sprite
    entries: Sequence[Tip]
    """Tooltips, and rules written in their form. `worth` is not shown."""


@dataclass(frozen=True)
class Found:
    entry: Tip
    topic: str = ""
    """Named only among search results."""


def _folded(words: str) -> str:
    """Without case or full-width forms, and with the apostrophe that keyboards have."""
    return unicodedata.normalize("NFKC", words).casefold().replace("’", "'")


def search(topics: Sequence[Topic], query: str) -> list[Found]:
    """The entries that hold every part of the query: by title first, by topic alone last.

    Parts are matched anywhere, not as words, since Chinese has no spaces between its words.
    """
    parts = _folded(query).split()
    ranked = []
    for topic in topics:
        for entry in topic.entries:
            title = _folded(entry.title)
            whole = f"{title}\n{_folded(entry.rule)}"
            ranks = [
                title == " ".join(parts),
                " ".join(parts) in title,
                *(
                    all(part in words for part in parts)
                    for words in (title, whole, f"{whole}\n{_folded(topic.title)}")
                ),
            ]
            if any(ranks):
                ranked.append((ranks.index(True), Found(entry, topic.title)))
    return [found for _, found in sorted(ranked, key=lambda pair: pair[0])]
