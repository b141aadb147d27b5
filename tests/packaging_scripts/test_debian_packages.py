from types import SimpleNamespace

import pytest

import debian_packages

UPDATE = "apt-get update"
INSTALL = "apt-get install -y --no-install-recommends libegl1 libgl1"
PACKAGES = ["libegl1", "libgl1"]


@pytest.fixture
def machine(monkeypatch):
    """A make-believe Debian that records its commands."""
    state = SimpleNamespace(root=False, sudo="no password", listing="", commands=[])

    def which(name):
        return None if name == "sudo" and state.sudo == "absent" else name

    def run(command, **_):
        return SimpleNamespace(returncode=int(state.sudo == "password"), stdout=state.listing)

    def call(command, **_):
        state.commands.append(" ".join(command))
        return 0

    monkeypatch.setattr(debian_packages, "available", lambda: True)
    monkeypatch.setattr(debian_packages, "_is_root", lambda: state.root)
    monkeypatch.setattr(debian_packages, "shutil", SimpleNamespace(which=which))
    processes = SimpleNamespace(run=run, call=call, DEVNULL=None)
    monkeypatch.setattr(debian_packages, "subprocess", processes)
    return state


def test_removed_packages_are_missing_and_provided_ones_are_not(machine):
    machine.listing = (
        "installed libegl1,\n"
        "config-files libgl1,\n"
        "installed libglib2.0-0t64,libgio, libglib2.0-0 (= 2.80.0-6)\n"
    )
    wanted = ["libegl1", "libgl1", "libglib2.0-0", "libxcb1"]
    assert debian_packages.missing(wanted) == ["libgl1", "libxcb1"]


def test_nothing_is_missing_on_other_systems(monkeypatch):
    monkeypatch.setattr("shutil.which", lambda name: None)
    assert debian_packages.missing(PACKAGES) == []


@pytest.mark.parametrize(("root", "prefix"), [(True, ""), (False, "sudo -n ")])
def test_packages_are_installed_when_permitted(machine, root, prefix):
    machine.root = root
    assert debian_packages.install(PACKAGES)
    assert machine.commands == [prefix + UPDATE, prefix + INSTALL]


@pytest.mark.parametrize("sudo", ["password", "absent"])
def test_without_permission_nothing_runs_and_there_is_a_line_to_paste(machine, sudo):
    machine.sudo = sudo
    assert not debian_packages.install(PACKAGES)
    assert machine.commands == []
    assert debian_packages.install_line(PACKAGES) == f"sudo {UPDATE} && sudo {INSTALL}"
