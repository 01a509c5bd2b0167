"""One review of a café. Negation turns a word round, and what follows "but" has the last word."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from judge.grading.labs.drawing import Chance

PRAISE = "good great lovely excellent pleasant superb decent wonderful perfect fine nice special"
BLAME = "bad awful poor dreadful dull terrible disappointing grim bland shabby mediocre dire"
THINGS = "coffee cake soup service room menu bread tea music terrace lunch breakfast"
ASIDES = [
    "We came on a Sunday.",
    "It is not far from the station.",
    "I had never been before.",
    "My sister chose it.",
    "There were four of us.",
    "We did not book.",
]


def remark(chance: "Chance", is_kind: bool) -> str:
    is_negated = chance.happens(0.35)
    word = chance.choice((PRAISE if is_kind != is_negated else BLAME).split())
    verb = chance.choice(
        ["was not", "wasn't", "is never"] if is_negated else ["was", "is", "seemed"]
    )
    degree = chance.choice(["", "", "", "", "very ", "really "])
    word = word.upper() if chance.happens(0.1) else word
    return f"the {chance.choice(THINGS.split())} {verb} {degree}{word}"


def row(chance: "Chance") -> tuple[str, int]:
    liked = chance.happens(0.5)
    opinion = remark(chance, liked)
    if chance.happens(0.25):
        opinion = f"{remark(chance, not liked)}, but {opinion}"
    elif chance.happens(0.5):
        opinion += f" and {remark(chance, liked)}"
    sentences = [f"T{opinion[1:]}{chance.choice(['.', '.', '!', '...'])}"]
    if chance.happens(0.5):
        sentences.insert(chance.integer(0, 1), chance.choice(ASIDES))
    return " ".join(sentences), int(liked != chance.happens(0.03))
