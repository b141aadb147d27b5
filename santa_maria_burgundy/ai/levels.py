"""Which bots a game has, and how one is made from its name."""

from collections.abc import Callable
from importlib import import_module

from santa_maria_burgundy.ai.bot import Bot, RandomBot
from santa_maria_burgundy.ai.learning.adapter import adapter_of
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.registry import game_part

_YARDSTICKS = ("random", "normal")
"""The bots that use no net, and whose play never changes."""


def bot_names(game_id: str) -> tuple[str, ...]:
    """The game's built-in bots, weakest first."""
    return tuple(_built_in(game_id))


def generation_of(game_id: str, name: str) -> int | None:
    """A built-in bot's generation, which rises whenever its play changes. Others have none."""
    if name not in bot_names(game_id):
        return None
    return 1 if name in _YARDSTICKS else strongest_generation(game_id)


def strongest_generation(game_id: str) -> int:
    """That of the bot which also gives the hints and judges the reviews."""
    return adapter_of(game_id).generation


def make_bot(game_id: str, name: str) -> Bot:
    """A built-in bot, or someone's own given as `module:Class`. The latter runs their code."""
    bots = _built_in(game_id)
    if name in bots:
        return bots[name]()
    module, _, class_name = name.partition(":")
    if not module or not class_name:
        raise BadInput(
            "{game} has no bot {name}; it has {names}, or give your own as module:Class",
            game=game_id,
            name=repr(name),
            names=", ".join(bots),
        )
    try:
        return _own_bot(module, class_name)
    except BadInput as error:
        error.within("bot {name}", name=name)
        raise


def _built_in(game_id: str) -> dict[str, Callable[[], Bot]]:
    bots: dict[str, Callable[[], Bot]] = {"random": RandomBot}
    try:
        bots.update(game_part("ai", game_id).BOTS)
    except ModuleNotFoundError as error:
        # Only the game's own folder may be absent; any other missing module is a broken install.
        if (error.name or "").rpartition(".")[0] != __package__:
            raise
    return bots


def _own_bot(module: str, class_name: str) -> Bot:
    try:
        found = getattr(import_module(module), class_name, None)
    except Exception as error:
        raise BadInput("its module cannot be imported: {cause}", cause=_cause(error)) from error
    if found is None:
        raise BadInput("{module} has no class {name}", module=module, name=class_name)
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise BadInput("it is not a subclass of santa_maria_burgundy.ai.bot.Bot")
    if found.choose is Bot.choose and found.plan is Bot.plan:
        raise BadInput("it defines neither choose nor plan")
    try:
        return found()
    except Exception as error:
        raise BadInput("it cannot be created: {cause}", cause=_cause(error)) from error


def _cause(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"
