import pytest

from native_build import MODE_VARIABLE, PACKAGE


@pytest.fixture
def write(tmp_path):
    """Writes a file into the package of a make-believe checkout at `tmp_path`."""

    def write_file(name, text=""):
        path = tmp_path / PACKAGE / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    return write_file


@pytest.fixture(autouse=True)
def default_build_mode(monkeypatch):
    monkeypatch.delenv(MODE_VARIABLE, raising=False)
