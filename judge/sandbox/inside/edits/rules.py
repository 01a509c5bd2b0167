"""Edits of an expression, as patterns. Each undoes a mistake that people make.

In a pattern, a capital letter stands for an expression whose value is of some kind:

    A B C D  anything         X Y  a number or an array    R    a number      I J  an integer
    E        a tiny number    H    a huge number           P Q  an array      M    a 2-d array
    L        an iterable      S    what has a length       N    a bool array
    O        a tensor         G    one with a gradient     V    what `max(dim)` gives for a tensor
    Z        an array of 8-bit or 16-bit integers

In a replacement, U is each numeric variable in turn, K each integer, W each that has a length,
and F each of the learner's own functions. For a tensor, or without NumPy, `np` stands for `torch`.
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
        Z + A -> Z.astype(int) + A; Z.long() + A
        Z - A -> Z.astype(int) - A; Z.long() - A
        Z * A -> Z.astype(int) * A; Z.long() * A
        V -> V.values
        1 - N -> ~N
        not N -> ~N
        N and B -> N & B
        N or B -> N | B
        max(O, R) -> O.clamp(min=R)
        min(O, R) -> O.clamp(max=R)
        A.maximum(O, R) -> O.clamp(min=R)
        A.minimum(O, R) -> O.clamp(max=R)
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
        N -> ~N
        A.where(B, C, D) -> A.where(B, D, C)
        not A -> A
        A and B -> A or B; A; B
        A or B -> A and B; B
        A if B else C -> A; C; C if B else A
        A[B][C] -> A[C][B]; A[B, C]
        A[B, C] -> A[C, B]
        A[L, B] -> A[L][:, B]
        M[A] -> M[:, A]; M[:, A].T
        A[:, B] -> A[B]; A[np.arange(len(A)), B]
        A[B:C] -> A[B:]; A[:C]
        A[:B] -> A; A[B:]; A[-B:]
        A[B:] -> A; A[:B]
        A[::B] -> A
        A.T -> A; A.mT
        A.mT -> A
        A.detach() -> A
        G -> G.detach()
        A.transpose(B, C) -> A
        V -> V.indices
        V.values -> V.indices
        V.indices -> V.values
        A.max(O, R) -> O.clamp(min=R)
        A.min(O, R) -> O.clamp(max=R)
        O.max(R) -> O.clamp(min=R)
        O.min(R) -> O.clamp(max=R)
        O.clamp(R) -> O.clamp(max=R)
        O.abs() -> O.clamp(min=0)
        A.abs(P) -> np.maximum(P, 0)
        O.max() -> O.amax(dim=-1, keepdim=True)
        O.min() -> O.amin(dim=-1, keepdim=True)
        A.dot(B, C) -> B * C
        M ** -1 -> np.linalg.inv(M)
        1 / M -> np.linalg.inv(M)
        P.numel() -> P.sum()
        M + R -> M + R * np.eye(len(M))
        1 - M -> np.eye(len(M)) - M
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
        A.reshape(B, C, D, I) -> A.reshape(B, D, C, I).swapaxes(1, 2)
        A.view(B, C, D, I) -> A.view(B, D, C, I).transpose(1, 2)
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
        L -> list(L); sorted(L); list(L)[::-1]
        P -> P.astype(float)
        O -> O.unsqueeze(-1); O.float()
    """,
    # A missing call, factor or term.
    4: """
        X -> -X; X ** 2; X ** 0.5; 2 * X; X / 2; abs(X); F(X)
        P -> P.copy(); P[::-1]; P[:, None]; P.ravel()
        M -> M[..., None]; M.mT
        O -> O.clone(); O.squeeze(-1); O.unsqueeze(0); O.clamp(min=0); O.clamp(min=1); O.long()
        L -> sorted(set(L))
    """,
    5: """
        X -> X * U; X / U; X + U; X - U; X / len(W)
        R -> 1 - R; math.log(R); math.exp(R); R + 1; R - 1; 0; 1; max(R, 0)
        P -> 1 - P; np.log(P); np.exp(P); P.sum(); P.mean(); P.mean(axis=0); P.sum(axis=0)
        P -> np.maximum(P, 0); np.maximum(P, 1)
        O -> O.sum(dim=-1); O.mean(dim=-1); O.round(); O.flip(-1)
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
    amax amin; softmax log_softmax; rsqrt sqrt; train eval; concatenate stack; cumsum cumprod
    zeros_like ones_like; rand randn; round trunc
"""
"""Functions that people take for one another."""
TENSOR_LOOKALIKES = """
    max amax; min amin; clamp_min clamp_max; squeeze unsqueeze; view reshape; cat stack
    repeat repeat_interleave; sigmoid logsigmoid softplus; gelu relu silu; rand_like randn_like
"""

REDUCTIONS = """
    sum mean max min amax amin std var std_mean var_mean argmax argmin any all prod norm logsumexp
"""
"""Functions that take an axis, and drop it unless they are told to keep it."""
ALONG_AN_AXIS = """
    cumsum cumprod sort argsort topk concatenate cat stack unique repeat repeat_interleave append
    flip roll softmax log_softmax normalize take take_along_axis take_along_dim squeeze
"""
"""Others that take an axis, which people leave out."""
GIVEN_AXES = "transpose swapaxes permute unsqueeze expand_dims flatten gather scatter scatter_add"
"""Those that are given their axes by position."""
GIVEN_SIZES = "reshape view expand permute transpose"
"""Those of which any two arguments may be the wrong way round."""

OPTIONS = {
    "array asarray full zeros zeros_like full_like": ("dtype=float", "dtype=int", "dtype=bool"),
    "sorted sort": ("reverse=True",),
    "argsort": ("kind='stable'",),
    "std var cov": ("ddof=1", "ddof=0"),
    "bincount": ("minlength=K", "minlength=len(W)"),
    "cov": ("rowvar=False",),
    "enumerate": ("start=1",),
    "max min sorted": ("key=W.get", "key=W.count"),
}
"""Keyword arguments that people leave out."""
TENSOR_OPTIONS = {
    "tensor full zeros zeros_like full_like ones": ("dtype=float", "dtype=int", "dtype=bool"),
    "new_zeros new_ones new_full new_empty empty_like": ("dtype=float",),
    "bincount": ("minlength=K", "minlength=len(W)"),
    "one_hot": ("num_classes=K", "num_classes=W.shape[-1]"),
    "sort argsort": ("descending=True", "stable=True", "descending=True, stable=True"),
    "topk": ("largest=False",),
    "std var std_mean var_mean cov": ("correction=0",),
    "triu tril": ("diagonal=1", "diagonal=-1"),
    "cross_entropy nll_loss mse_loss kl_div": ("reduction='none'", "reduction='sum'"),
    "kl_div": ("reduction='batchmean'", "log_target=True"),
}

OTHER_KEYWORDS = {
    "min": "max",
    "max": "min",
    "dim": "axis",
    "keepdim": "keepdims",
    "ddof": "correction",
    "reverse": "descending",
}
"""A keyword, and the one that may have been meant: its opposite, or the other library's."""
