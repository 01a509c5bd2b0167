"""The files that `description.md` and `learn.md` link to."""

from contextlib import suppress
from pathlib import PurePosixPath

from judge.formats.fault import Fault, Faulty
from judge.formats.files import read_text
from judge.formats.format import Compiled
from judge.formats.linked import objection_to_file
from judge.formats.native.description import without_front_matter
from judge.markdown import FileLink, file_links


def read_links(out: Compiled) -> list[str]:
    """Those that learners may have. A link to any other is a fault, which spares the problem."""
    served = set()
    for path in (out.folder / "description.md", out.folder / "learn.md"):
        with suppress(Faulty):  # The file's own reader has told of that.
            for link in file_links(without_front_matter(read_text(path))):
                out.linked.append(link.name)
                if not (objection := objection_to_file(out.folder, link.name)):
                    served.add(link.name)
                elif not _may_name_a_page(link):
                    message = f"This links to {link.name!r}, which {objection}"
                    out.faults.append(Fault.at(path, message, link.line))
    return sorted(served)


def _may_name_a_page(link: FileLink) -> bool:
    """On the site, `[before](softmax)` leads to that problem."""
    page = link.name.removeprefix("../").removeprefix("problems/")
    return not (link.is_image or PurePosixPath(page).suffix or "/" in page or page == "solutions")
