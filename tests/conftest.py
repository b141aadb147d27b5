import os
from importlib import import_module

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# As the program does. With busy cores, NumPy's own threads slow the net down many times over.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# pyproject.toml makes these fail in a test itself, and this in the processes that it starts.
os.environ["PYTHONWARNINGS"] = "error::DeprecationWarning,error::FutureWarning"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test's own data folder, so that none can touch a player's saves."""
    monkeypatch.setenv("SANTA_MARIA_BURGUNDY_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def pytest_runtest_setup(item):
    """Deep searches are slow in pure Python, so CI runs them on the compiled build alone."""
    is_pure = import_module("santa_maria_burgundy.core.state").__file__.endswith(".py")
    if item.get_closest_marker("searches") and is_pure and not os.environ.get("THOROUGH"):
        pytest.skip("it runs on the compiled build, or with THOROUGH=1")
