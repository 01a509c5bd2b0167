START, END = "<s>", "</s>"


def continuations(
    tokens: list[str], score: float, log_probs: dict[str, dict[str, float]]
) -> list[tuple[list[str], float]]:
    last = tokens[-1] if tokens else START
    if last == END:
        return [(tokens, score)]
    return [([*tokens, token], score + step) for token, step in log_probs[last].items()]


def beam_search(
    log_probs: dict[str, dict[str, float]], beam_width: int, max_length: int
) -> list[tuple[list[str], float]]:
    """Return the final beam as (tokens, score) pairs, best first."""
    beam: list[tuple[list[str], float]] = [([], 0.0)]
    for _ in range(max_length):
        candidates = []
        for tokens, score in beam:
            candidates += continuations(tokens, score, log_probs)
        candidates.sort(key=lambda entry: (-entry[1], entry[0]))
        beam = candidates[:beam_width]
    return beam
