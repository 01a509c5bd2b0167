from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(
    sampler: "Sampler", docs: list[list[str]], labels: list[Any], doc: list[str], alpha: float
) -> list[Any]:
    """Some words of `doc` are unknown, and some are rare."""
    if not any(docs):
        docs[0] = ["ant"]
    if sampler.chance(0.4):
        rare = ["Ant", "gnu", "owl", "two words", ""]
        docs = [[sampler.choice(rare) if sampler.chance(0.2) else w for w in d] for d in docs]
        doc = [sampler.choice([*rare, "new"]) if sampler.chance(0.3) else w for w in doc]
    return [docs, labels, doc, alpha]


def objection(docs: list[list[str]], labels: list[Any], doc: list[str], alpha: float) -> str | None:
    return None if any(docs) else "At least one document in docs must hold a word."
