"""Edits of an expression, as patterns. Each undoes a mistake that people make.

In a pattern, a capital letter stands for an expression whose value is of some kind:

    A B C D  anything         X Y  a number or an array    R    a number      I J  an integer
    E        a tiny number    H    a huge number           P Q  an array      M    a 2-d array
    L        an iterable      S    what has a length

In a replacement, U is each numeric variable in turn, K each integer, W each that has a length,
and F each of the learner's own functions.
"""

RULES = {
    # Habits, which are harmless on typical input.
    1: """
        X + E -> X
        E + X -> X
        X < E -> X == 0
        X <= E -> X == 0
        X > E -> X > 0
        X >= E -> X > 0
        A or B -> A
        not A -> A is None; len(A) == 0
        A is B -> A == B
        A is not B -> A != B
        max(A, min(B, C)) -> C; B
        min(A, max(B, C)) -> C; B
        max(min(A, B), C) -> A
        min(max(A, B), C) -> A
        A.isclose(B, C) -> B == C
        A.allclose(B, C) -> A.all(B == C)
        [A] * B -> [A for _ in range(B)]
        any(L) -> len(L) > 0
        P.any() -> len(P) > 0
        A.get(B) -> B in A
        A.zeros_like(B) -> A.zeros(A.shape(B))
        A.empty_like(B) -> A.zeros(A.shape(B))
        A.copy() -> A.astype(float)
        A.float() -> A.double()
        A // B -> A / B
        A ^ B -> A ** B
    """,
    # Slips in an operator, an index or a bound.
    2: """
        A + B -> A - B; A; B
        A - B -> A + B; B - A; A
        A * B -> A / B; A; B
        A / B -> A * B; B / A; A
        A @ B -> B @ A; A * B
        P * Q -> P @ Q
        A ** B -> A; A * B
        A & B -> A | B; A == B
        A | B -> A & B
        -A -> A
        ~A -> A
        not A -> A
        A and B -> A or B; A; B
        A or B -> A and B; B
        A if B else C -> A; C; C if B else A
        A[B][C] -> A[C][B]; A[B, C]
        A[B, C] -> A[C, B]
        M[A] -> M[:, A]; M[:, A].T
        A[:, B] -> A[B]; A[np.arange(len(A)), B]
        A[B:C] -> A[B:]; A[:C]
        A[:B] -> A; A[B:]; A[-B:]
        A[B:] -> A; A[:B]
        A[::B] -> A
        A.T -> A
        A.mT -> A
        A.detach() -> A
        A.transpose(B, C) -> A
        M + R -> M + R * np.eye(len(M))
        len(A) -> len(A[0])
        len(A[0]) -> len(A)
        len(set(A)) -> max(A) + 1
        len(set(A)) - 1 -> max(A) + 1
        len(A.unique(B)) -> max(B) + 1
        len(A.unique(B)) - 1 -> max(B) + 1
        range(A) -> range(1, A + 1); range(1, A)
        range(A, B) -> range(B); range(A + 1, B + 1); range(A - 1, B - 1)
        A.arange(B) -> A.arange(1, B + 1)
        A.reshape(B, C, D) -> A.swapaxes(1, 2).reshape(B, C, D)
        A.view(B, C, D) -> A.swapaxes(1, 2).reshape(B, C, D); A.reshape(B, C, D)
        A.values() -> [A[key] for key in sorted(A)]
    """,
    3: """
        A + B -> A * B
        A - B -> B
        A * B -> A + B; A ** B
        A / B -> A // B
        A % B -> A // B
        A // B -> A % B; -(-A // B)
        A ** B -> B ** A
        A == B -> A & B
        A @ B -> np.outer(A, B)
        P * Q -> np.outer(P, Q)
        A[B] -> A
        len(A) -> K; len(W); 2
        A.shape[B] -> K; len(W)
        I -> I + 1; I - 1
        M -> M.T
        L -> sorted(L); list(L)[::-1]; list(L)
        P -> P.astype(float)
    """,
    # A missing call, factor or term.
    4: """
        X -> -X; X ** 2; X ** 0.5; 2 * X; X / 2; abs(X); F(X)
        P -> P.copy(); P[::-1]; P[:, None]; P.ravel()
        L -> sorted(set(L))
    """,
    5: """
        X -> X * U; X / U; X + U; X - U; X / len(W)
        R -> 1 - R; math.log(R); math.exp(R); R + 1; R - 1; 0; 1; max(R, 0)
        P -> 1 - P; np.log(P); np.exp(P); P.sum(); P.mean(); P.mean(axis=0); P.sum(axis=0)
        I -> len(W)
    """,
    6: """
        X -> U; X * len(W); U - X; U / X
        I -> len(W[0])
        S -> S[0]; S[-1]; S[1:]; S[:-1]; len(S); S[K]
        L -> sum(L); max(L); min(L)
    """,
}

LOOKALIKES = """
    sum mean max min; sum fsum fmean; mean fmean median; std var; max maximum; min minimum
    maximum minimum; argmax argmin; argmax max; argmin min; any all; log log2 log10 log1p
    exp expm1; sorted list set reversed; sort argsort; append extend; floor ceil round int float
    zeros ones; empty zeros; tril triu; dot outer; hstack vstack column_stack; zip product
    variance pvariance stdev pstdev; keys values items; eig eigh; sqrt isqrt square abs; cumsum sum
    tan tanh; bisect_left bisect_right; combinations permutations pairwise; tile repeat; inv pinv
    amax amin; softmax log_softmax; rsqrt sqrt; gelu relu silu; train eval
"""
"""Functions that people take for one another."""

_AXES = ("axis=0", "axis=1", "axis=-1", "keepdims=True")
_KEPT_AXES = ("axis=0, keepdims=True", "axis=1, keepdims=True")
OPTIONS = {
    "sum mean max min std var argmax argmin any all prod norm cumsum": _AXES + _KEPT_AXES,
    "sort argsort concatenate stack unique repeat append flip": _AXES[:2],
    "array asarray full zeros zeros_like full_like": ("dtype=float", "dtype=int", "dtype=bool"),
    "sorted sort": ("reverse=True",),
    "argsort": ("kind='stable'",),
    "std var cov": ("ddof=1", "ddof=0", "correction=0"),
    "softmax log_softmax logsumexp amax amin cat": ("dim=-1", "dim=0", "keepdim=True"),
    "cov": ("rowvar=False",),
    "enumerate": ("start=1",),
    "max min sorted": ("key=W.get", "key=W.count"),
}
"""Keyword arguments that people leave out."""
