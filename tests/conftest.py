import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test's own data folder, so that none can touch a player's saves."""
    monkeypatch.setenv("SANTA_MARIA_BURGUNDY_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
