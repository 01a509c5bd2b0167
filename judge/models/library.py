"""The libraries that a learner chooses between."""

from typing import Literal, get_args

from judge.sandbox.runtimes import RUNTIMES

Library = Literal["numpy", "torch"]
LIBRARIES: tuple[Library, ...] = get_args(Library)
TITLES = {library: RUNTIMES[library].title for library in LIBRARIES}
