import json


def found_in(report, file):
    return [fault for fault in report.findings if fault.file.endswith(f"/{file}")]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def keep_only_the_basic_files(folder):
    for name in ("proof.py", "mistakes.toml", "domain.toml", "inputs.json", "learn.md"):
        (folder / name).unlink()


def remove_the_domain(folder):
    """Its inputs take most of a proof's time."""
    for name in ("domain.toml", "inputs.json"):
        (folder / name).unlink()


def add_hidden_case(folder, line):
    """It lands on line 7."""
    path = folder / "tests.json"
    path.write_text(path.read_text().replace('"hidden": [\n', f'"hidden": [\n    {line},\n'))


def write_cases(folder, *calls):
    rows = [
        {"name": f"Case {number}", "args": args, "expected": expected}
        for number, (args, expected) in enumerate(calls)
    ]
    (folder / "tests.json").write_text(json.dumps({"examples": rows[:1], "hidden": rows[1:]}))
