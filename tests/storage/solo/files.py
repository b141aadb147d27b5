"""Challenge files made for the tests."""

import json

from santa_maria_burgundy.storage.solo.challenge_files import read_challenge

AGAINST_A_BOT = [{}, {"bot": "random"}]


def _toml(value):
    if isinstance(value, dict):
        pairs = (f"{json.dumps(key)} = {_toml(item)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def challenge_file(folder, name="challenge", **changes):
    """A valid file with some keys changed. None leaves a key out."""
    keys = {"format": 1, "game": "santa-maria", "title": "First light", "seed": 3}
    keys |= {"bronze": {"score": 1}, "silver": {"score": 500}, "gold": {"score": 900}} | changes
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}.toml"
    lines = [f"{key} = {_toml(value)}\n" for key, value in keys.items() if value is not None]
    path.write_text("".join(lines), encoding="utf-8")
    return path


def challenge(folder, **changes):
    return read_challenge(challenge_file(folder, **changes))
