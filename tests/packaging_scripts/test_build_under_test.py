"""Under `run.py test`, every process must import the build that is being tested."""

import multiprocessing
import os
import subprocess
import sys
import sysconfig
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

from native_build import PACKAGE, compiled_sources
from run_commands import EXPECTED_BUILD_VARIABLE, ROOT
from santa_maria_burgundy.core.resources import resource

BUILD = os.environ.get(EXPECTED_BUILD_VARIABLE)
HOME = ROOT if BUILD == "source" else Path(sysconfig.get_path("platlib"))
SUFFIX = EXTENSION_SUFFIXES[0] if BUILD == "compiled wheel" else ".py"
ENGINE = [path.relative_to(ROOT).with_suffix("") for path in compiled_sources(ROOT)]
ENGINE_MODULES = [".".join(path.parts) for path in ENGINE]
ENGINE_FILES = [f"{HOME / path}{SUFFIX}" for path in ENGINE]

pytestmark = pytest.mark.skipif(BUILD is None, reason="only run.py chooses a build")


def imported_files():
    return [import_module(name).__file__ for name in ENGINE_MODULES]


def run_in_checkout(code):
    variables = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, env=variables, text=True)


def test_this_process_imports_it():
    assert imported_files() == ENGINE_FILES


def test_a_spawned_child_imports_it():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(imported_files).result() == ENGINE_FILES


def test_a_subprocess_in_the_checkout_imports_it():
    code = f"import {PACKAGE}.core.state as state; print(state.__file__)"
    assert run_in_checkout(code).strip() == str(HOME / PACKAGE / "core" / f"state{SUFFIX}")


def test_the_engine_needs_nothing_that_only_the_build_installs():
    blocked = "import sys; sys.modules.update(librt=None, mypy_extensions=None)"
    assert run_in_checkout(f"{blocked}; import {', '.join(ENGINE_MODULES)}; print('ok')") == "ok\n"


def test_it_carries_every_resource():
    def names(folder):
        return {path.relative_to(folder) for path in folder.rglob("[!.]*") if path.is_file()}

    assert resource() == (ROOT if BUILD == "source" else HOME / PACKAGE) / "resources"
    assert names(resource()) == names(ROOT / "resources")
