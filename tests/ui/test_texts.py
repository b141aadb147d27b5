"""Every text is collected, translated and compiled: see docs/translating.md."""

import ast
import json
import re
import shutil

import pytest
from PySide6.QtGui import QRawFont

import translations
from santa_maria_burgundy.core.resources import resource


@pytest.fixture(scope="module")
def texts():
    return translations.collect()


@pytest.fixture(scope="module")
def catalogue():
    return translations.read_catalogue()


@pytest.fixture(scope="module")
def calls():
    """Each call that takes a template, as its place, its name and its positional arguments."""
    found = []
    for path in translations.source_files():
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
                if name in ("tr", *translations.TEMPLATE_TAKERS) and path.name != "errors.py":
                    found.append((f"{path}:{node.lineno}", name, node.args))
    assert found
    return found


def test_templates_are_literals(calls):
    assert not [
        place for place, _, args in calls if not all(isinstance(a, ast.Constant) for a in args)
    ]


def test_lupdate_finds_every_template(calls, texts):
    written = {translations.Text("app", *(arg.value for arg in args)) for _, _, args in calls}
    assert not written - set(texts)


def test_every_text_is_translated_and_none_is_left_over(texts, catalogue):
    assert [text.key for text in texts if not catalogue.get(text)] == []
    assert catalogue.keys() - set(texts) == set()


def test_translations_keep_their_placeholders(catalogue):
    fields = translations.fields
    assert [to for text, to in catalogue.items() if to and fields(to) != fields(text.source)] == []


def test_punctuation_beside_chinese_is_full_width(catalogue):
    narrow = re.compile(r"[一-鿿][,.:;?!]|[,;?!] ?[一-鿿]")
    assert list(filter(narrow.search, catalogue.values())) == []


def test_the_compiled_catalogue_is_current(tmp_path):
    translations.compile_catalogue(tmp_path / "app.qm")
    shipped = resource("translations", "app_zh_TW.qm")
    assert shipped.read_bytes() == (tmp_path / "app.qm").read_bytes()


@pytest.mark.parametrize("weight", ["Regular", "Bold"])
def test_the_font_that_ships_has_every_character(catalogue, weight):
    font = QRawFont(str(resource("fonts", "chinese", f"TableSansTC-{weight}.ttf")), 12)
    chinese = {sign for sign in "".join(catalogue.values()) if sign >= "\N{IDEOGRAPHIC SPACE}"}
    assert {sign for sign in chinese if not font.supportsCharacter(ord(sign))} == set()


def test_the_command_lists_what_is_missing_and_merges_a_sound_batch(tmp_path, monkeypatch, capsys):
    copy, batch = tmp_path / "app.ts", tmp_path / "batch.json"
    shutil.copy(translations.CATALOGUE, copy)
    old, new = translations.Text("app", "Castle"), translations.Text("app", "{n} elks", "herd")
    monkeypatch.setattr(translations, "CATALOGUE", copy)
    monkeypatch.setattr(translations, "collect", lambda: [old, new])
    translations.main([])
    assert json.loads(capsys.readouterr().out) == {"{n} elks ## herd": ""}
    batch.write_text(json.dumps({"{n} elks ## herd": "{count}頭鹿"}))
    with pytest.raises(SystemExit, match="other placeholders"):
        translations.main([str(batch)])
    batch.write_text(json.dumps({"{n} elks ## herd": "{n}頭鹿"}))
    translations.main([str(batch)])
    assert translations.read_catalogue() == {old: "城堡", new: "{n}頭鹿"}
