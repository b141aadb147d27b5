"""Every text a player sees passes through here. `lupdate` collects the first argument of `tr`."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, singledispatch
from typing import Final

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFont, QFontDatabase

from santa_maria_burgundy.core.errors import BadInput, Phrase
from santa_maria_burgundy.core.resources import resource

ENGLISH: Final = "en"
CHINESE: Final = "zh-Hant"
LANGUAGES: Final = {ENGLISH: "English", CHINESE: "繁體中文"}
"""Each code, with the language's name for itself. A setting of "" follows the system."""

SOURCE_CONTEXT: Final = "app"
CHALLENGES_CONTEXT: Final = "challenges"
LESSONS_CONTEXT: Final = "lessons"

_WORD_FIELDS: Final = ("cause", "colour")
"""In an error, these hold words of the system's, a parser's or the rules', never a player's."""
_CHINESE_LOCALE: Final = "zh_TW"
_CHINESE_FAMILIES: Final = (
    "Table Sans TC",  # It ships. The system's fonts supply rare characters in players' names.
    "Microsoft JhengHei UI",
    "PingFang TC",
    "Noto Sans CJK TC",
    "WenQuanYi Micro Hei",
)


def _translate(template: str, meaning: str = "") -> str:
    return QCoreApplication.translate(SOURCE_CONTEXT, template, meaning)


def tr(template: str, meaning: str = "", /, **values: object) -> str:
    """Translate, then fill in the `{name}` fields. The values are never read as a template.

    A `meaning` tells apart two texts that only English spells alike.
    """
    return _translate(template, meaning).format(**values)


def tr_phrase(phrase: Phrase, values: Mapping[str, str]) -> str:
    """As `tr`, for a template that is kept in a table until its values are known."""
    return _translate(phrase.template).format(**values)


def challenge_text(words: str) -> str:
    """A challenge's title or description. Those that ship are translated under this context."""
    return QCoreApplication.translate(CHALLENGES_CONTEXT, words) if words else ""


def lesson_text(words: str) -> str:
    """One of `storage.lessons.files.lesson_texts`, which are translated under this context."""
    return QCoreApplication.translate(LESSONS_CONTEXT, words) if words else ""


def explain(error: BadInput) -> str:
    *places, text = (_worded_phrase(part) for part in error.parts)
    for place in reversed(places):
        text = tr("{place}: {cause}", place=place, cause=text)
    return " ".join(text.splitlines())


@singledispatch
def worded(value: object) -> object:
    """A value in an error, as a player reads it. A game registers the types that it can word."""
    return explain(value) if isinstance(value, BadInput) else value


@worded.register
def _worded_phrase(phrase: Phrase) -> str:
    values = {
        name: _translate(value)
        if name in _WORD_FIELDS and isinstance(value, str)
        else worded(value)
        for name, value in phrase.values.items()
    }
    return _translate(phrase.template).format(**values)


def sentence(clause: str) -> str:
    # Only English clauses take a capital: elsewhere, Latin letters are a name or notation.
    if current_language() == ENGLISH:
        clause = clause[:1].upper() + clause[1:]
    return tr("{clause}.", clause=clause)


def listing(items: Sequence[str]) -> str:
    """Such as `a, b and c`."""
    if len(items) < 2:
        return "".join(items)
    return tr("{first} and {last}", first=tr(", ").join(items[:-1]), last=items[-1])


def alternatives(items: Sequence[str]) -> str:
    """Such as `a, b or c`."""
    if len(items) < 2:
        return "".join(items)
    return tr("{first} or {last}", first=tr(", ").join(items[:-1]), last=items[-1])


def effect_listing(effects: Sequence[str]) -> str:
    """As `listing`, for items that may hold an "and" of their own. Chinese adds none."""
    if len(effects) < 2:
        return "".join(effects)
    first = tr(", ").join(effects[:-1])
    return tr("{first} and {last}", "effects", first=first, last=effects[-1])


def sentence_gap() -> str:
    """A Chinese full stop brings its own space."""
    return " " if current_language() == ENGLISH else ""


def paragraph(sentences: Iterable[str]) -> str:
    """Empty ones are left out."""
    return sentence_gap().join(filter(None, sentences))


def preferred_language(tags: Sequence[str]) -> str:
    """The first that ships among a system's languages, such as `zh-HK`; failing that, English."""
    for locale in map(QLocale, tags):
        if locale.language() == QLocale.Language.English:
            return ENGLISH
        if (locale.language(), locale.script()) == (
            QLocale.Language.Chinese,
            QLocale.Script.TraditionalHanScript,
        ):
            return CHINESE
    return ENGLISH


def current_language() -> str:
    app = QCoreApplication.instance()
    return str((app and app.property("language")) or ENGLISH)


def use_language(code: str) -> None:
    """Speak one of `LANGUAGES` from now on; any other code follows the system.

    Texts that were made before stay as they are, so the caller rebuilds its screens.
    """
    app = QCoreApplication.instance()
    assert app is not None
    system = QLocale.system()
    language = code if code in LANGUAGES else preferred_language(system.uiLanguages())
    _load_chinese_font()
    for translator in _chinese_translators():
        app.removeTranslator(translator)
        if language == CHINESE:
            app.installTranslator(translator)
    if language == CHINESE:
        QLocale.setDefault(QLocale(_CHINESE_LOCALE))
    else:
        in_english = system.language() == QLocale.Language.English
        QLocale.setDefault(system if in_english else QLocale(ENGLISH))
    app.setProperty("language", language)


@cache
def _chinese_translators() -> tuple[QTranslator, ...]:
    """Qt's own buttons and dialogs, and our texts."""
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    qt, ours = QTranslator(), QTranslator()
    qt.load(f"qtbase_{_CHINESE_LOCALE}", qt_folder)
    ours.load(f"app_{_CHINESE_LOCALE}", str(resource("translations")))
    return qt, ours


@cache
def _load_chinese_font() -> None:
    """In English too, where a player's name or the choice of language may be Chinese."""
    for family in ("Cabin", "Vollkorn"):
        QFont.insertSubstitutions(family, _CHINESE_FAMILIES)
    # Adding a font also makes Qt forget the fallbacks that it has already chosen.
    for path in sorted(resource("fonts", "chinese").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))
