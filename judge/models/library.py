"""The libraries that a learner chooses between."""

from typing import Literal, get_args

from judge.sandbox.runtimes import RUNTIMES

Library = Literal["numpy", "torch"]
LIBRARIES: tuple[Library, ...] = get_args(Library)
TITLES = {library: RUNTIMES[library].title for library in LIBRARIES}


def bans_in(library: Library, banned: list[str]) -> list[str]:
    """Those that concern code in that library."""
    return [ban for ban in banned if library == "torch" or ban.partition(".")[0] != "torch"]
