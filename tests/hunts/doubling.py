"""Gives the fixture pack's first problem two known mistakes, so that it has hunts."""

MISTAKES = """
[[mistake]]
name = "tripled"
says = "These are the values you get by tripling. Multiply by 2."
edits = [["2 * value", "3 * value"]]

[[mistake]]
name = "backwards"
says = "Your values are right, but they come in <reverse> order."
edits = [["in values]", "in reversed(values)]"]]
"""


def add_mistakes(pack, *, open_references=True):
    (pack / "001-double" / "mistakes.toml").write_text(MISTAKES)
    (pack / "pack.toml").write_text(f"open_references = {str(open_references).lower()}")
    return pack


def without_tripling(code):
    return code.replace("3 * value", "2 * value")


def mended(code):
    return without_tripling(code).replace("reversed(values)", "values")
