"""Every text a player sees passes through here. `lupdate` collects the first argument of `tr`."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.resources import resource

_CHALLENGES = "challenges"
_LESSONS = "lessons"


def _translate(template: str) -> str:
    translated = QCoreApplication.translate("", template)
    # lupdate files the places named by `error.within(...)` under the context "error".
    return translated if translated != template else QCoreApplication.translate("error", template)


def tr(template: str, /, **values: object) -> str:
    """Translate, then fill in the `{name}` fields. The values are never read as a template."""
    return _translate(template).format(**values)


def challenge_text(words: str) -> str:
    """A challenge's title or description. Those that ship are translated under this context."""
    return QCoreApplication.translate(_CHALLENGES, words) if words else ""


def lesson_text(words: str) -> str:
    """One of `storage.lessons.files.lesson_texts`, which are translated under this context."""
    return QCoreApplication.translate(_LESSONS, words) if words else ""


def explain(error: BadInput) -> str:
    return error.message(_translate)


def sentence(clause: str) -> str:
    return tr("{clause}.", clause=clause[:1].upper() + clause[1:])


def listing(items: Sequence[str]) -> str:
    """Such as `a, b and c`."""
    if len(items) < 2:
        return "".join(items)
    return tr("{first} and {last}", first=tr(", ").join(items[:-1]), last=items[-1])


def use_language(app: QCoreApplication, locale: QLocale) -> bool:
    """Load the locale's translation, and tell whether there is one. Texts fall back to English."""
    translator = QTranslator(app)
    folder = str(resource("translations"))
    return translator.load(locale, "app", "_", folder) and app.installTranslator(translator)
