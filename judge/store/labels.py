"""Short texts that people type and others read: full names, titles, the labels of tokens."""

import unicodedata

from judge.errors import UserError

MAX_LABEL = 100


def clean_label(
    text: str, what: str, *, may_be_empty: bool = False, longest: int = MAX_LABEL
) -> str:
    label = " ".join(text.split())
    if len(label) > longest:
        raise UserError(f"{what} may have up to {longest} characters.")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in label):
        raise UserError(f"{what} holds a character that can't be shown.")
    if not (label or may_be_empty):
        raise UserError(f"{what} is missing.")
    return label
