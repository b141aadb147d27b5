"""The log of errors that the program did not expect."""

import os
import platform
import tempfile
import traceback
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import Final

from santa_maria_burgundy.play.record import now
from santa_maria_burgundy.storage.folders import data_dir

MAX_BYTES: Final = 1 << 20


def log_path() -> Path:
    return data_dir() / "errors.log"


def log_error(error: BaseException, context: str = "") -> Path | None:
    """Where it was written: among the temporary files if the data folder fails, or nowhere."""
    heading = f"{now().isoformat()} {_release()} {context}".rstrip()
    entry = f"{heading}\n{''.join(traceback.format_exception(error))}\n"
    content = entry.encode(errors="backslashreplace")
    with suppress(OSError):
        return _append(log_path(), content)
    with suppress(OSError):
        handle, name = tempfile.mkstemp(".log", "santa-maria-burgundy-")
        os.close(handle)
        return _append(Path(name), content)
    return None


def _append(path: Path, content: bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and path.stat().st_size > MAX_BYTES:
        path.replace(path.with_suffix(".old.log"))
    with path.open("ab") as file:
        file.write(content)
    return path


def _release() -> str:
    version = "unknown"
    with suppress(metadata.PackageNotFoundError):
        version = metadata.version("santa-maria-burgundy")
    return f"release {version}, Python {platform.python_version()}, {platform.platform()}"
