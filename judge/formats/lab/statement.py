"""The end of a lab's statement, written from its settings so that the two can't disagree."""

import re

from judge.models.lab import Lab

_MOST_NAMES = 30


def scoring_section(lab: Lab, seconds: float) -> str:
    rows, way = lab.rows, "higher" if lab.higher_is_better else "lower"
    facts = [
        f"{'The' if lab.has_trainer else 'Your'} model is trained on {rows.training:,} rows. Run "
        f"scores it on {rows.validation:,} validation rows. Submit also scores it on "
        f"{rows.held_out:,} held-out rows, and that decides the verdict.",
        f"The whole training, with your code in it, has {seconds:g} s of CPU time."
        if lab.has_trainer
        else f"`fit` is called once, and `predict` on up to {rows.at_once:,} rows at a time, "
        f"training rows too. Together they have {seconds:g} s of CPU time.",
        "Random numbers are seeded, so the same code gets the same score.",
    ]
    if not lab.is_text and len(lab.features) <= _MOST_NAMES and lab.features[0] != "x0":
        facts.append(f"The columns of `X`, in order: {', '.join(map(_as_text, lab.features))}.")
    if lab.task == "classification" and not all(map(str.isdecimal, lab.classes)):
        named = (f"{label} is {_as_text(name)}" for label, name in enumerate(lab.classes))
        facts.append(f"The classes: {', '.join(named)}.")
    if lab.credit:
        facts.append(f"Data: {lab.credit}")
    return "\n".join(
        [
            "## Score\n",
            f"The score is {lab.metric}: {way} is better. Reach the pass bar to solve the lab.\n",
            "| " + " | ".join(bar.name.capitalize() for bar in lab.bars) + " |",
            "|" + "---|" * len(lab.bars),
            "| " + " | ".join(f"{bar.score:g}" for bar in lab.bars) + " |\n",
            *(f"- {fact}" for fact in facts),
        ]
    )


def _as_text(name: str) -> str:
    """A name from a data file is no Markdown."""
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", " ".join(name.split()))
