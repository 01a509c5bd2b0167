// Which run of each line to show beside the code, at one moment of a trace.

/** The calls and passes that the step at `index` opens or is in, from the innermost. */
export function scopesOf(steps, index) {
  const scopes = [];
  for (let at = index; at !== null; at = steps[at].parent) {
    if (steps[at].kind !== "line") scopes.push(at);
  }
  return scopes;
}

/**
 * The indices of the steps to show: one call of each function and one pass of each loop, so that
 * values on neighbouring lines belong together. Each is the one nearest to the `current` step.
 * @param {Api["Step"][]} steps
 */
export function stepsShownAt(steps, current) {
  const around = new Set(scopesOf(steps, current));
  const indices = [...steps.keys()];

  function distance(index) {
    const shared = scopesOf(steps, steps[index].parent).filter((scope) => around.has(scope)).length;
    const inTime = index <= current ? current - index : index + steps.length;
    return [Number(!around.has(index)), -shared, inTime];
  }
  const nearer = (a, b) => {
    const [ofA, ofB] = [distance(a), distance(b)];
    return ofA.map((each, i) => each - ofB[i]).find(Boolean) < 0 ? a : b;
  };

  const shown = new Set();
  const isInShownScope = (index) => shown.has(steps[index].parent);
  const openers = indices.filter((index) => steps[index].kind !== "line");
  // From the top of the code, so that a loop comes after the function and the loops around it.
  for (const line of new Set(openers.map((index) => steps[index].line).sort((a, b) => a - b))) {
    const candidates = openers.filter(
      (index) =>
        steps[index].line === line && (steps[index].kind === "call" || isInShownScope(index)),
    );
    if (candidates.length > 0) shown.add(candidates.reduce(nearer));
  }
  return indices.filter((i) => shown.has(i) || (steps[i].kind === "line" && isInShownScope(i)));
}
