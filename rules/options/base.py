"""How an option describes itself, so that the house-rules form and the reference can be generated."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from rules.ladder import MAX_LEVEL

#: The whole `Ruleset`, for a group that reads another's options. It is made of them, so they can't name it.
AllOptions: TypeAlias = Any

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]
Level = Annotated[int, Field(ge=-MAX_LEVEL, le=MAX_LEVEL)]


@dataclass(frozen=True, eq=False)
class Option:
    """Annotates a field of an `OptionGroup`. Its texts are translated where they are shown."""

    title: str
    #: One plain sentence on what the option does.
    sentence: str
    #: A label for each value of a `Literal` field.
    choices: Mapping[Any, str] = field(default_factory=dict)
    #: The value is a level, to be shown and read through the ladder.
    is_level: bool = False
    #: Whether the option matters under the other choices. A table never sees one that doesn't.
    when: Callable[[AllOptions], bool] = lambda rules: True
    #: The value for a running or imported campaign from before this option existed. Give it whenever the
    #: field's default, which is for new campaigns, would change such a game.
    in_older_campaigns: Any = ...


class OptionGroup(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    group_title: ClassVar[str]
    #: What each preset changes in this group.
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {}

    @staticmethod
    def conflicts(rules: AllOptions) -> Iterable[str]:
        """The reasons why this group's choices can't stand beside the others."""
        return ()
