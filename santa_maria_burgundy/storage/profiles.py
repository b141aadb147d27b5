"""The people who play on this machine. Their names are in a file, which outlives the database."""

from __future__ import annotations

import uuid
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Final

from pydantic import Field

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.storage.folders import data_dir
from santa_maria_burgundy.storage.lock import data_lock
from santa_maria_burgundy.storage.schema import Integer, Name, Schema, Text, plain, shown
from santa_maria_burgundy.storage.settings import read_or_default, write_preferences

FIRST_PROFILE: Final = "first"
"""It is always there, nameless until renamed, and has the games that name no profile."""
LONGEST_NAME: Final = 24
_VERSION: Final = 1


class Profiles(Schema):
    version: int = Field(default=_VERSION, ge=1, le=_VERSION)
    current: Text = FIRST_PROFILE
    names: dict[Text, Name] = Field(default_factory=lambda: {FIRST_PROFILE: ""})
    """By id. Records name the id, so a rename touches none of them."""
    liveries: dict[Text, Annotated[Integer, Field(ge=0, le=3)]] = Field(default_factory=dict)
    """By id: which of the four colours, each with its crest, the profile's seat wears."""

    @property
    def name(self) -> str:
        return self.names.get(self.current, "")

    def livery_of(self, profile: str) -> int:
        return self.liveries.get(profile, 0)

    def wearing(self, livery: int) -> Profiles:
        return self.model_copy(update={"liveries": self.liveries | {self.current: livery}})

    def including(self, found: Mapping[str, str]) -> Profiles:
        """With the profiles that records name, should this file have lost or never had them."""
        ids = [FIRST_PROFILE, *self.names, *found, self.current]
        names = {each: self.names.get(each) or found.get(each, "") for each in ids}
        return self.model_copy(update={"names": names})

    def chosen(self, profile: str) -> Profiles:
        return self.model_copy(update={"current": profile})

    def with_new(self, name: str) -> Profiles:
        return self.chosen(uuid.uuid4().hex).renamed(name)

    def renamed(self, typed: str) -> Profiles:
        """With a new name for the current one."""
        name = " ".join(typed.split())
        if not 0 < len(name) <= LONGEST_NAME:
            raise BadInput("a name needs 1 to {most} characters", most=LONGEST_NAME)
        others = (other for each, other in self.names.items() if each != self.current)
        if plain(name) in map(plain, others):
            raise BadInput("there is already a profile called {name}", name=shown(name))
        return self.model_copy(update={"names": self.names | {self.current: name}})


def profiles_path() -> Path:
    return data_dir() / "profiles.json"


def load_profiles() -> Profiles:
    return read_or_default(Profiles, profiles_path())


def save_profiles(profiles: Profiles, before: Profiles | None = None) -> Profiles:
    """As saved: with what another window has changed since this one had `before`."""
    old = {} if before is None else before.names
    renamed = {each: name for each, name in profiles.names.items() if old.get(each) != name}
    dressed = dict(profiles.liveries.items() - (before or Profiles()).liveries.items())
    with data_lock():
        kept = load_profiles().including(profiles.names)
        merged = {"names": kept.names | renamed, "liveries": kept.liveries | dressed}
        saved = profiles.model_copy(update=merged)
        write_preferences(saved, profiles_path())
    return saved
