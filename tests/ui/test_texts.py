"""Every text can be collected for translation."""

import ast
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import PySide6

import santa_maria_burgundy

SOURCES = sorted(Path(santa_maria_burgundy.__file__).parent.rglob("*.py"))
TEMPLATE_TAKERS = ("BadInput", "IllegalMove", "MalformedMove", "within")


def calls_of(*names):
    for path in SOURCES:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
                if name in names:
                    yield f"{path}:{node.lineno}", node


def test_tr_is_only_given_literals():
    calls = list(calls_of("tr"))
    assert calls
    assert [place for place, call in calls if not isinstance(call.args[0], ast.Constant)] == []


def test_lupdate_finds_every_template(tmp_path):
    lupdate = Path(PySide6.__file__).parent / (
        "lupdate.exe" if sys.platform == "win32" else "lupdate"
    )
    aliases = ",".join(f"QT_TR_NOOP+={name}" for name in TEMPLATE_TAKERS)
    found = tmp_path / "app.ts"
    command = [lupdate, "-tr-function-alias", aliases, *SOURCES, "-ts", found]
    subprocess.run(command, check=True, capture_output=True)
    collected = {source.text for source in ElementTree.parse(found).iter("source")}
    templates = {
        call.args[0].value
        for _, call in calls_of("tr", *TEMPLATE_TAKERS)
        if isinstance(call.args[0], ast.Constant)
    }
    assert not templates - collected, sorted(templates - collected)
    # `ui.i18n` looks in these two contexts alone. A bare field needs no translation.
    contexts = {
        context.findtext("name")
        for context in ElementTree.parse(found).iter("context")
        if any(source.text != "{place}" for source in context.iter("source"))
    }
    assert contexts == {"", "error"}
