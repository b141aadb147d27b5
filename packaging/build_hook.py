"""Hatch's hook: adds the compiled engine to the wheel."""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatch loads this file by its path, so its neighbours are not importable yet.
sys.path.append(str(Path(__file__).parent))

from native_build import CACHE_VARIABLE, BuildError, extensions


class CompileHook(BuildHookInterface[Any]):
    _scratch: str | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # Compiled modules would hide edits.
            return
        cache = os.environ.get(CACHE_VARIABLE)
        if not cache:
            cache = self._scratch = tempfile.mkdtemp()
        try:
            files = extensions(Path(self.root), Path(cache).resolve())
        except BuildError as error:
            self._remove_scratch()
            raise SystemExit(str(error)) from None
        if files:
            build_data["force_include"].update(files)
            build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._remove_scratch()

    def _remove_scratch(self) -> None:
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)
