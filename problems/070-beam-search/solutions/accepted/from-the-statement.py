import numpy as np


def beam_search(log_probs, beam_width, max_length):
    beam = [([], 0.0)]
    for _ in range(max_length):
        candidates = []
        for tokens, score in beam:
            last = tokens[-1] if tokens else "<s>"
            if last == "</s>":
                candidates.append((tokens, score))
            else:
                candidates += [([*tokens, t], score + p) for t, p in log_probs[last].items()]
        candidates.sort()
        scores = np.array([score for _, score in candidates])
        beam = [candidates[i] for i in np.argsort(-scores, kind="stable")[:beam_width]]
    return beam
