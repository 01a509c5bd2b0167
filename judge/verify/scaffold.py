"""`mljudge new`: a small complete problem, ready to edit."""

import re
import shutil
from pathlib import Path

from judge.errors import UserError
from judge.formats.format import split_folder_name

_TEMPLATE = Path(__file__).with_name("template")


def scaffold(pack_folder: Path, slug: str) -> Path:
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", slug) or len(slug) > 80:
        raise UserError(
            "A slug is a few lower-case words joined by hyphens, such as k-fold-splits."
        )
    try:
        pack_folder.mkdir(parents=True, exist_ok=True)
        taken = list(filter(None, (split_folder_name(p.name) for p in pack_folder.iterdir())))
        if any(slug == other for _, other in taken):
            raise UserError(f"{pack_folder} already has a problem with the slug {slug}.")
        folder = pack_folder / f"{max((number for number, _ in taken), default=0) + 1:03}-{slug}"
        shutil.copytree(_TEMPLATE, folder, ignore=shutil.ignore_patterns("__pycache__"))
    except OSError as error:
        raise UserError(f"Can't write in {pack_folder}: {error.strerror}.") from None
    description = folder / "description.md"
    title = f"title: {slug.replace('-', ' ').capitalize()}"
    text = re.sub(r"title: .*", title, description.read_text(encoding="utf-8"), count=1)
    description.write_text(text, encoding="utf-8")
    return folder
