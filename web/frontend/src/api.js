import { viewer } from "./people/viewer.js";
import { showLocalTimes } from "./times.js";

const POLL_MS = 1000;

export class ApiError extends Error {
  /** A status of 0 means that no answer came. */
  constructor(status, body) {
    super(body.error);
    this.status = status;
    this.body = body;
  }

  get offline() {
    return this.status === 0;
  }

  /** A personal server's 401 is about its token, and it has nowhere to sign in. */
  get needsSignIn() {
    return this.status === 401 && Boolean(viewer);
  }

  /** Whether the same request would only be refused again. */
  get isRefusal() {
    const isOurFault = this.status >= 400 && this.status < 500;
    return (isOurFault && ![408, 429].includes(this.status)) || this.status === 507;
  }
}

/**
 * Sends `data` to our own API, as the query of a GET and otherwise as the body. Resolves to the
 * reply's JSON, or rejects with an ApiError.
 */
export async function uncheckedRequest(method, url, data, options = {}) {
  const [query, body] = method === "GET" ? [data] : [null, data];
  let response, answer;
  try {
    response = await fetch(query ? `${url}?${new URLSearchParams(query)}` : url, {
      method,
      headers: { "Content-Type": "application/json", ...(viewer && { "Mljudge-Viewer": viewer }) },
      body: body instanceof Blob ? body : JSON.stringify(body),
      ...options,
    });
    answer = await response.json();
  } catch {
    // What is not JSON came from a proxy whose server is away, which is the same to a learner.
    throw new ApiError(0, { error: "The server can't be reached." });
  }
  if (response.ok) return answer;
  const error = new ApiError(response.status, answer);
  if (error.needsSignIn) document.dispatchEvent(new Event("signed-out"));
  throw error;
}

/** @type {ApiRequest} The same, for a route that is known when the types are checked. */
export const request = uncheckedRequest;

/**
 * Posts code, and waits for its Result even if a busy server first answers with an id.
 * @param {Problem} problem @param {"run" | "submit"} action
 * @param {Sent<Paths["/api/problems/{name}/submit"]["post"]>} solution
 * @returns {Promise<Judged>}
 */
export async function judge(problem, action, solution) {
  /** @type {Judged | Api["Waiting"] | Api["Submission"]} */
  let answer = await request("POST", `${problem.api}/${action}`, solution);
  while (!("cases" in answer)) {
    await new Promise((resume) => setTimeout(resume, POLL_MS));
    answer = await request("GET", `/api/submissions/${answer.id}`);
  }
  return answer;
}

let latestCopy;

/** A fresh copy of this page: empty if the server is away, null if a later one was asked for. */
export async function fetchPage() {
  const asked = fetch(location.href).then((response) => (response.ok ? response.text() : ""));
  latestCopy = asked;
  const page = new DOMParser().parseFromString(await asked.catch(() => ""), "text/html");
  showLocalTimes(page);
  return asked === latestCopy ? page : null;
}

/** Pages served over plain HTTP have no crypto.randomUUID. */
export function randomKey() {
  return crypto.getRandomValues(new BigUint64Array(2)).join("-");
}
