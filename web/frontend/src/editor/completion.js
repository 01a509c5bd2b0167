// What the editor offers: after a dot a module's members, and elsewhere local and built-in names.

import { ifNotIn } from "@codemirror/autocomplete";
import { globalCompletion, localCompletionSource } from "@codemirror/lang-python";

const MEMBERS = {
  math: `ceil comb dist e exp expm1 floor fsum hypot inf isclose isfinite isnan log log10 log1p
    log2 pi prod sqrt tanh`,
  numpy: `abs all allclose any append arange argmax argmin argsort array asarray bincount clip
    column_stack concatenate cumsum diag dot einsum exp expm1 eye full hstack inf isclose isfinite
    linalg linspace log log1p log2 logaddexp matmul max maximum mean median min minimum ndarray
    newaxis nonzero ones ones_like outer pi prod reshape sign sort sqrt square stack std sum tanh
    transpose unique var vstack where zeros zeros_like`,
  "numpy.linalg": "det eig eigh inv norm solve svd",
  torch: `abs allclose amax arange argmax argsort as_tensor bool cat clamp cos cumsum einsum exp eye
    float32 float64 full gather inf int64 linalg log log_softmax logsumexp matmul maximum minimum nn
    no_grad ones ones_like optim outer rand rand_like randn rsqrt sigmoid sin softmax sort sqrt
    stack tanh tensor Tensor topk tril triu where zeros zeros_like`,
};

const AFTER_A_DOT = /\.\w*/;

/** The completion sources. They leave out the dotted names that the problem bans. */
export function completionSources(banned) {
  function members(context) {
    const typed = context.matchBefore(/[\w.]+\.\w*/);
    if (!typed) return null;
    const dot = typed.text.lastIndexOf(".");
    const module = typed.text.slice(0, dot).replace(/^np\b/, "numpy");
    if (!Object.hasOwn(MEMBERS, module)) return null;
    const allowed = (name) => !banned.some((ban) => `${module}.${name}.`.startsWith(`${ban}.`));
    const options = MEMBERS[module]
      .split(/\s+/)
      .filter(allowed)
      .map((label) => ({ label, detail: module }));
    return { from: typed.from + dot + 1, options, validFor: /^\w*$/ };
  }
  const names = [localCompletionSource, globalCompletion].map(
    (source) => (context) => (context.matchBefore(AFTER_A_DOT) ? null : source(context)),
  );
  return [ifNotIn(["String", "Comment"], members), ...names];
}
