"""A pack's `tracks.toml`: the order of its tracks, and who each is for."""

from pathlib import Path
from typing import NamedTuple

from judge.formats.fault import Fault, Faulty
from judge.model import Model
from judge.models.problem import Text

TRACKS_FILE = "tracks.toml"


class _Track(Model):
    title: Text
    audience: str = ""


class _TracksFile(Model):
    track: list[_Track] = []


class Tracks(NamedTuple):
    audiences: dict[str, str]
    """By title, in order."""
    faults: list[Fault]


def read_tracks(pack: Path, in_use: set[str]) -> Tracks:
    """`in_use` holds the tracks that the pack's problems name."""
    if not (path := pack / TRACKS_FILE).exists():
        return Tracks({}, [])
    # Start-up: this loads YAML, which a compiled pack does not need.
    from judge.formats.files import parse_toml, read_text, toml_line_of  # noqa: PLC0415

    file = f"{pack.name}/{TRACKS_FILE}"
    try:
        listed = parse_toml(_TracksFile, path, text := read_text(path)).track
    except Faulty as faulty:
        return Tracks({}, [fault._replace(file=file) for fault in faulty.faults])
    tracks = Tracks({}, [])
    for position, track in enumerate(listed):
        line = toml_line_of(text, ["track", position])
        if track.title in tracks.audiences:
            tracks.faults.append(Fault(file, line, f'"{track.title}" appears twice. Keep one.'))
        elif track.title not in in_use:
            message = f"No working problem has `track: {track.title}`. Correct it, or remove it."
            tracks.faults.append(Fault(file, line, message))
        tracks.audiences.setdefault(track.title, track.audience)
    return tracks
