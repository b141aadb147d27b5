"""Brings the Chinese catalogue up to date with the source, and compiles it.

python packaging/translations.py               update, compile, and print what is missing
python packaging/translations.py BATCH.json    first merge translations, in the printed form
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from tempfile import TemporaryDirectory
from typing import Final, NamedTuple
from xml.etree import ElementTree

import PySide6

from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.storage.lessons.files import lesson_texts
from santa_maria_burgundy.storage.solo.challenge_files import shipped_challenges
from santa_maria_burgundy.ui.base.i18n import CHALLENGES_CONTEXT, LESSONS_CONTEXT, SOURCE_CONTEXT

CHECKOUT: Final = Path(__file__).resolve().parent.parent
CATALOGUE: Final = CHECKOUT / "resources" / "translations" / "app_zh_TW.ts"
TEMPLATE_TAKERS: Final = (
    "BadInput",
    "IllegalMove",
    "MalformedMove",
    "OutOfReach",
    "Phrase",
    "within",
)
_PACKAGE: Final = CHECKOUT / "santa_maria_burgundy"
_COMMAND_LINE_ONLY: Final = ("cli/", "lab/")
_COMMANDS_WITH_LANG: Final = ("cli/coaching.py", "cli/hint.py", "cli/review.py")
_OUTSIDE_CAUSES: Final = (
    # The usual words of the system and of Python's parsers. Rarer ones stay English.
    "Permission denied",
    "Access is denied",
    "Operation not permitted",
    "No space left on device",
    "Disk quota exceeded",
    "Read-only file system",
    "No such file or directory",
    "Is a directory",
    "Not a directory",
    "File exists",
    "File name too long",
    "File too large",
    "Input/output error",
    "Expecting value",
    "Expecting property name enclosed in double quotes",
    "Expecting ',' delimiter",
    "Expecting ':' delimiter",
    "Unterminated string",
    "Invalid control character",
    "Invalid \\escape",
    "Extra data",
    "Invalid statement",
    "Invalid value",
    "Unclosed array",
    "Unclosed inline table",
    "Cannot overwrite a value",
    "Illegal character '\\n'",
    "Expected '=' after a key in a key/value pair",
    "Expected ']' at the end of a table declaration",
    "Expected newline or end of document after a statement",
)
_GAPS_IN_QT: Final = (
    # Texts of Qt's file dialog that its own catalogue lacks, each with Qt's context.
    ("QFileDialog", "&Look in:"),
    ("QFileDialog", "Files of &type:"),
    ("QAbstractFileIconProvider", "Folder"),
)


class Text(NamedTuple):
    context: str
    source: str
    meaning: str = ""

    @property
    def key(self) -> str:
        """Its name in a batch."""
        return f"{self.source} ## {self.meaning}" if self.meaning else self.source


def source_files() -> list[Path]:
    """The modules whose texts can reach the window, or a command that takes `--lang`."""
    names = sorted(path.relative_to(_PACKAGE).as_posix() for path in _PACKAGE.rglob("*.py"))
    english = {name for name in names if name.startswith(_COMMAND_LINE_ONLY)}
    return [_PACKAGE / name for name in names if name not in english - {*_COMMANDS_WITH_LANG}]


def collect() -> list[Text]:
    """Every text once, in the order of the files that hold them."""
    aliases = ",".join(f"QT_TR_NOOP+={name}" for name in TEMPLATE_TAKERS)
    with TemporaryDirectory() as folder:
        found = Path(folder, "found.ts")
        _run_qt("lupdate", "-no-sort", "-tr-function-alias", aliases, *source_files(), "-ts", found)
        # lupdate names a context after whatever precedes the call; the window uses just one.
        texts = [text._replace(context=SOURCE_CONTEXT) for text, _ in _messages(found)]
    texts += [Text(SOURCE_CONTEXT, cause) for cause in _OUTSIDE_CAUSES]
    texts += [Text(LESSONS_CONTEXT, words) for words in lesson_texts()]
    texts += [Text(CHALLENGES_CONTEXT, words) for words in _challenge_texts() if words]
    texts += [Text(*gap) for gap in _GAPS_IN_QT]
    return list(dict.fromkeys(texts))


def read_catalogue() -> dict[Text, str]:
    """Each text's translation, which is empty while it is unfinished."""
    return dict(_messages(CATALOGUE))


def compile_catalogue(target: Path) -> None:
    _run_qt("lrelease", "-nounfinished", CATALOGUE, "-qm", target)


def fields(template: str) -> set[tuple[str, str | None]]:
    """The placeholders, each with its format."""
    return {(name, spec) for _, name, spec, _ in Formatter().parse(template) if name is not None}


def _challenge_texts() -> Iterator[str]:
    for game_id in GAME_IDS:
        for record in shipped_challenges(get_game(game_id)):
            assert record.meta.challenge is not None
            yield from (record.meta.challenge.title, record.meta.challenge.description)


def _run_qt(tool: str, *arguments: str | Path) -> None:
    program = Path(PySide6.__file__).parent / tool
    subprocess.run([program, "-silent", *arguments], check=True)


def _messages(path: Path) -> Iterator[tuple[Text, str]]:
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            source, meaning = message.findtext("source", ""), message.findtext("comment", "")
            finished = message.find("translation[@type]") is None
            translation = message.findtext("translation", "") if finished else ""
            yield Text(context.findtext("name", ""), source, meaning), translation


def _write_catalogue(translations: dict[Text, str]) -> None:
    add = ElementTree.SubElement
    root = ElementTree.Element("TS", version="2.1", language="zh_TW", sourcelanguage="en")
    contexts: dict[str, ElementTree.Element] = {}
    for text, translation in translations.items():
        if text.context not in contexts:
            contexts[text.context] = add(root, "context")
            add(contexts[text.context], "name").text = text.context
        message = add(contexts[text.context], "message")
        add(message, "source").text = text.source
        if text.meaning:
            add(message, "comment").text = text.meaning
        add(
            message, "translation", {} if translation else {"type": "unfinished"}
        ).text = translation
    ElementTree.indent(root)
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    CATALOGUE.write_bytes(f"{head}{ElementTree.tostring(root, 'unicode')}\n".encode())


def _read_batches(paths: list[str], texts: list[Text]) -> dict[str, str]:
    sources = {text.key: text.source for text in texts}
    merged = {}
    for path in paths:
        for key, translation in json.loads(Path(path).read_bytes()).items():
            if key not in sources:
                print(f"{path}: skipped, as the source has no such text: {key}", file=sys.stderr)
            elif translation and fields(translation) != fields(sources[key]):
                sys.exit(f"{path}: the translation has other placeholders than: {key}")
            elif translation:
                merged[key] = translation
    return merged


def main(batch_paths: list[str]) -> None:
    texts, known = collect(), read_catalogue()
    batch = _read_batches(batch_paths, texts)
    translations = {text: batch.get(text.key) or known.get(text, "") for text in texts}
    _write_catalogue(translations)
    compile_catalogue(CATALOGUE.with_suffix(".qm"))
    missing = {text.key: "" for text in texts if not translations[text]}
    print(json.dumps(missing, ensure_ascii=False, indent=0))
    print(f"{len(texts)} texts, {len(missing)} missing", file=sys.stderr)


if __name__ == "__main__":
    main(sys.argv[1:])
