"""Every text can be collected for translation."""

import ast

import pytest

import translations


@pytest.fixture(scope="module")
def texts():
    return translations.collect()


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
