// Bundles src/pages into ../static, with a manifest for the templates and the licence notices.

import { build } from "esbuild";
import fs from "node:fs";
import path from "node:path";

const OUT = "../static";

const { metafile, outputFiles } = await build({
  entryPoints: ["src/pages/*.js", "src/styles/site.css", "src/logo.svg"],
  outdir: OUT,
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  // KaTeX lists each font in three formats, and every browser takes the first.
  loader: { ".woff2": "file", ".woff": "empty", ".ttf": "empty", ".svg": "copy" },
  bundle: true,
  splitting: true,
  format: "esm",
  target: ["chrome123", "firefox121", "safari17.5"],
  minify: true,
  legalComments: "none",
  metafile: true,
  write: false,
  logLevel: "warning",
});

/** An output, then all that it imports as soon as it loads. */
function withImports(output) {
  const eager = metafile.outputs[output].imports.filter(({ kind }) => kind === "import-statement");
  return [output, ...eager.flatMap((imported) => withImports(imported.path))];
}

/** For each of our entry points, by its source's name, the files that a page must load. */
function manifest() {
  const entries = Object.entries(metafile.outputs)
    .map(([output, { entryPoint, inputs }]) => [entryPoint ?? Object.keys(inputs)[0], output])
    .filter(([source]) => /^src\/(pages\/|styles\/site|logo)/.test(source))
    .map(([source, output]) => [
      path.basename(source),
      [...new Set(withImports(output))].map((file) => path.basename(file)),
    ]);
  return JSON.stringify(Object.fromEntries(entries), null, 2);
}

function notice(folder) {
  const { name, version, license } = JSON.parse(fs.readFileSync(`${folder}/package.json`));
  const file = fs.readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file, so it can't be bundled.`);
  const text = fs.readFileSync(`${folder}/${file}`, "utf8").trim();
  return `${"=".repeat(72)}\n${name} ${version} (${license})\n\n${text}\n`;
}

function notices() {
  const folders = Object.keys(metafile.inputs).flatMap(
    (input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  const intro = "mljudge bundles the following packages, each under its own licence.\n";
  return [intro, ...[...new Set(folders)].sort().map(notice)].join("\n");
}

const generated = { "manifest.json": manifest(), "THIRD-PARTY-NOTICES.txt": notices() };
fs.rmSync(OUT, { recursive: true, force: true });
fs.mkdirSync(OUT);
for (const file of outputFiles) fs.writeFileSync(file.path, file.contents);
for (const [name, text] of Object.entries(generated)) fs.writeFileSync(`${OUT}/${name}`, text);

// `mljudge verify` checks maths with the very KaTeX that the pages use.
fs.copyFileSync("node_modules/katex/dist/katex.min.js", "../../judge/verify/katex.js");
