"""What a password must be, and its Argon2id hash."""

import secrets
import unicodedata

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from judge.errors import UserError

MIN_LENGTH = 10
MAX_LENGTH = 200

# OWASP's setting. It is light enough for a whole class to sign in within a minute.
HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


def check_length(password: str) -> None:
    if not MIN_LENGTH <= len(password) <= MAX_LENGTH:
        raise UserError(f"A password has {MIN_LENGTH} to {MAX_LENGTH} characters.")


def hash_password(password: str) -> str:
    check_length(password)
    return HASHER.hash(_as_bytes(password))


def matches(password_hash: str | None, password: str) -> bool:
    """With no hash it takes as long, so the time does not tell which accounts exist."""
    if password_hash is None:
        HASHER.hash(_as_bytes(password))
        return False
    try:
        return HASHER.verify(password_hash, _as_bytes(password))
    except VerifyMismatchError:
        return False


def random_password() -> str:
    """79 bits, with no character that looks like another."""
    alphabet = "abcdefghjkmnpqrstuvwxyz23456789"
    return "-".join("".join(secrets.choice(alphabet) for _ in range(4)) for _ in range(4))


def _as_bytes(password: str) -> bytes:
    """Keyboards differ in how they compose an accent."""
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")
