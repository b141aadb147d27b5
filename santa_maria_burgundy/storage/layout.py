"""JSON laid out for people: a list of numbers, and whatever fits on a line, stays on one."""

import json
from typing import Final

_WIDTH: Final = 100


def readable_json(data: object) -> str:
    return _laid_out(data, "", 0) + "\n"


def _laid_out(value: object, indent: str, taken: int) -> str:
    flat = json.dumps(value, ensure_ascii=False)
    if len(indent) + taken + len(flat) < _WIDTH or not value:
        return flat
    inner = indent + " "
    if isinstance(value, dict):
        keys = [json.dumps(str(key), ensure_ascii=False) + ": " for key in value]
        pairs = zip(keys, value.values(), strict=True)
        lines = [key + _laid_out(item, inner, len(key)) for key, item in pairs]
    elif isinstance(value, list) and not all(isinstance(item, int | float) for item in value):
        lines = [_laid_out(item, inner, 0) for item in value]
    else:
        return flat
    return f"{flat[0]}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{flat[-1]}"
