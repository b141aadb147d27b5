import errno
import os

import pytest

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.storage.files import read_json, read_table, write_text


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(mark, name) for mark in ("", "\ufeff") for name in ("utf-8", "utf-16-le", "utf-16-be")],
)
@pytest.mark.parametrize("text", ['{\n"name": "小明"\n}\n', '# note\nname = "小明"\n'])
def test_text_is_read_however_it_was_saved(tmp_path, text, mark, encoding, newline):
    path = tmp_path / "我的 檔案.txt"
    path.write_bytes((mark + text.replace("\n", newline)).encode(encoding))
    assert read_table(path) == {"name": "小明"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b" \n", "the file is empty"),
        ('{\n"name": "小明"}'.encode("big5"), "line 2: this is not UTF-8 text"),
        (b'{\n "a": [1,\n oops]}', "line 3, column 2, near 'oops]}': not valid JSON"),
        (b'{\n "a": 1,\n}', "line 2, column 8, .*remove the comma after the last entry"),
        (b'{"a": 1, "a": 2}', "the key 'a' is given twice"),
        ('{"a"：1}'.encode(), "column 5, .*type a plain ':' instead of '：'"),
        ("{“a”: 1}".encode(), "column 2, .*type a plain '.' instead of '“'"),
        (b"[1, 2]", "must hold one object"),
        (b'{"a": ' + b"9" * 5000 + b"}", "too many digits"),
        (b'{"a": ' + b"[" * 100 + b"]" * 100 + b"}", "nested more than 64 deep"),
        (b"[" * 100_000, "nested more than 64 deep"),
        (b" " * (2**20 + 1), "larger than 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unreadable_content_is_explained(tmp_path, content, message):
    path = tmp_path / "game.json"
    path.write_bytes(content)
    with pytest.raises(BadInput, match=rf"game\.json: .*{message}"):
        read_json(path)


def test_half_a_character_becomes_a_question_mark(tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(rb'{"\ud800": ["a\udc00", "\ud83c\udfb2"]}')
    assert read_json(path) == {"?": ["a?", "🎲"]}


def test_a_missing_file_and_a_folder_are_explained(tmp_path):
    with pytest.raises(BadInput, match=r"gone\.json: there is no such file"):
        read_json(tmp_path / "gone.json")
    with pytest.raises(BadInput, match="cannot be read"):
        read_json(tmp_path)
    with pytest.raises(BadInput, match="cannot be written"):
        write_text(tmp_path, "text")


def test_a_failed_write_keeps_the_old_file_and_leaves_no_litter(tmp_path, monkeypatch):
    path = tmp_path / "game.json"
    write_text(path, "old")

    def full_disk(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(BadInput, match=r"game\.json: cannot be written: No space left"):
        write_text(path, "new")
    assert path.read_text("utf-8") == "old"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(os.name == "nt", reason="links need privileges on Windows")
def test_writing_goes_through_a_link(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real")
    write_text(tmp_path / "link", "text")
    assert (tmp_path / "real").read_text("utf-8") == "text"
