"""One folder in; a `Problem` and every fault out."""

from judge.formats.fault import Fault
from judge.formats.files import parse_json, read_text
from judge.formats.format import Compiled, split_folder_name
from judge.formats.native.axes import check_axes
from judge.formats.native.cases import check_cases
from judge.formats.native.content_hash import content_hash_of
from judge.formats.native.description import read_description, read_learning
from judge.formats.native.generated import (
    judged_part_of,
    read_domain,
    read_first_format,
    read_inputs,
)
from judge.formats.native.interface import read_interface
from judge.formats.native.libraries import library_fields
from judge.formats.native.links import read_links
from judge.formats.native.mistakes import read_mistakes
from judge.formats.native.own_starter import with_own_starter
from judge.formats.native.parts import read_parts
from judge.formats.native.picture import check_picture
from judge.formats.native.reference import read_python
from judge.model import digest
from judge.models.problem import Cases, Problem


def compile_problem(out: Compiled) -> None:
    folder = out.folder
    if not (identity := split_folder_name(folder.name)):
        out.faults.append(Fault.at(folder, "Name the folder NUMBER-SLUG, such as 014-softmax."))
    description = out.read("description.md", read_description)
    reference = out.read("solution.py", read_python)
    cases = out.read("tests.json", lambda path: parse_json(Cases, path, read_text(path)))
    checker = out.read("checker.py", lambda path: read_python(path).source, optional=True)
    interface = None
    if description:
        settings = description[0]
        out.function = settings.function
        if reference:
            interface = out.read("solution.py", lambda p: read_interface(p, reference, settings))
        if interface and settings.picture:
            path = folder / "description.md"
            out.faults += check_picture(path, settings.picture, interface.entry_points)
        if settings.random and not (folder / "checker.py").exists():
            message = "A random answer is judged by its properties. Write `check` in this file."
            out.faults.append(Fault.at(folder / "checker.py", message))
    if cases:
        path = folder / "tests.json"
        out.faults += check_cases(path, cases, interface, need_answers=not out.updating)
    domain = out.read("domain.toml", lambda path: read_domain(path, interface), optional=True)
    code = out.read("domain.py", lambda path: read_python(path).source, optional=True) or ""
    generated = None
    if domain and not out.updating:
        generated = out.read("inputs.json", lambda path: read_inputs(path, domain, code))
    if description and not out.faults:
        out.faults += check_axes(folder / "description.md", description[0], domain)
    usable = not out.faults

    hints, lesson = out.read("learn.md", read_learning, optional=True) or ([], None)
    files = read_links(out)
    mistakes = None
    if reference:
        source = reference.source
        mistakes = out.read("mistakes.toml", lambda p: read_mistakes(p, source), optional=True)
    if not (usable and identity and description and reference and interface and cases):
        return

    settings, statement = description
    parts = out.read("description.md", lambda p: read_parts(p, settings, reference.tree, cases))
    # The reference answers the generated inputs, so it is a part of what is judged.
    judged = digest(reference.source, judged_part_of(generated)) if generated else None
    content_hash = content_hash_of(settings, cases, checker, judged, interface.step_imports)
    if not (domain or out.updating):
        generated = out.read("inputs.json", read_inputs, optional=True) or out.read(
            "feedback.json", lambda path: read_first_format(path, content_hash), optional=True
        )
    fields = settings.model_dump(mode="json", exclude_unset=True, exclude={"starter_bugs", "parts"})
    out.problem = Problem(
        **fields | library_fields(out, settings, reference, interface.starter),
        parts=parts or [],
        pack=out.pack,
        number=identity[0],
        slug=identity[1],
        content_hash=content_hash,
        statement=statement,
        entry_points=interface.entry_points,
        parameters=interface.parameters,
        step_imports=interface.step_imports,
        reference=reference.source,
        checker=checker,
        examples=cases.examples,
        hidden=cases.hidden,
        hints=hints,
        lesson=lesson,
        files=files,
        mistakes=mistakes or [],
        domain=domain,
        domain_code=code,
        generated=generated,
        generated_hash=digest(
            content_hash, reference.source, *map(repr, [generated, mistakes, settings.vectorise])
        ),
    )
    if names := settings.starter_bugs:
        blank = out.problem
        out.problem = out.read("description.md", lambda p: with_own_starter(p, blank, names))
