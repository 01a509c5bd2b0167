// The link to the repository's wrong-verdict form, filled in.

// GitHub refuses addresses over about 8 kB, and signing in first encodes ours once more.
const LONGEST_URL = 4000;
const CUT_NOTE = "# The rest did not fit in a link. Please paste it here.";

/** @param {Problem} problem */
export function reportUrl(problem, verdict, code) {
  const title = `Wrong verdict: ${problem.title}`;
  const fields = { template: "wrong-verdict.yml", title, problem: problem.slug, verdict };
  const link = (text) =>
    `${problem.repository}/issues/new?${new URLSearchParams({ ...fields, code: text })}`;
  if (link(code).length <= LONGEST_URL) return link(code);
  let kept = "";
  for (const line of code.split("\n")) {
    if (link(`${kept}${line}\n${CUT_NOTE}`).length > LONGEST_URL) break;
    kept += `${line}\n`;
  }
  return link(kept + CUT_NOTE);
}
