// The server's shapes, by the names that the JSDoc comments use. `make lint` generates
// ../generated/openapi.d.ts from the OpenAPI document, and then has tsc check the scripts.

type Api = import("../generated/openapi").components["schemas"];
type Paths = import("../generated/openapi").paths;

/** `api` is typed as its route, so that a URL built on it says which route it calls. */
type Problem = Api["ProblemPage"] & { api: "/api/problems/{name}" };
type Result = Api["Result"];
type Judged = Api["SubmissionResult"] & Partial<Api["Submission"]>;
/** One side of a figure has either a drawing or the reason why there is none. */
type Side = Partial<Api["Panel"] & Api["NoPanel"]>;
type Figure = Omit<Api["Figure"], "yours" | "expected"> & { yours: Side; expected: Side };

/** What the parts of the problem page share. `reading` and `output` are the two sets of tabs. */
interface Workspace {
  problem: Problem;
  draft: import("./workspace/draft.js").Draft;
  editor: import("./editor/editor.js").Editor;
  reading: import("./workspace/tabs.js").Tabs;
  output: import("./workspace/tabs.js").Tabs;
  custom?: import("./workspace/custom-input.js").CustomInput;
  judging?: ReturnType<typeof import("./workspace/judging.js").setUpJudging>;
  redraw?: () => void;
}

interface DocumentEventMap {
  submitted: CustomEvent<Judged>;
}

/** A path as a script writes it: with a number for each parameter but the problem's name. */
type Url<Path> = Path extends `${infer Start}{${infer Parameter}}${infer Rest}`
  ? `${Start}${Parameter extends "name" ? "{name}" : number}${Url<Rest>}`
  : Path;
type RoutesOf<M extends string> = {
  [P in keyof Paths as Paths[P] extends Record<M, object> ? Url<P> : never]: Paths[P][M &
    keyof Paths[P]];
};
type Routes = { [M in "GET" | "PUT" | "POST" | "DELETE"]: RoutesOf<Lowercase<M>> };

type JsonOf<Message> = Message extends { content: { "application/json": infer T } } ? T : never;
type Query<Route> = Route extends { parameters: { query?: infer Q } } ? Q : never;
type Sent<Route> = Route extends { requestBody: infer B } ? JsonOf<B> | Blob : Query<Route>;
type Reply<Route> = Route extends { responses: infer R }
  ? JsonOf<R[keyof R & (200 | 201 | 202)]>
  : never;

type ApiRequest = <M extends keyof Routes, U extends string & keyof Routes[M]>(
  method: M,
  url: U,
  data?: Sent<Routes[M][U]>,
  options?: RequestInit,
) => Promise<Reply<Routes[M][U]>>;
