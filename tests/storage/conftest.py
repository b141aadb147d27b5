import pytest


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SANTA_MARIA_BURGUNDY_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
