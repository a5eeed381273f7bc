// Installs what `npm run tarballs` made, outside the checkout. `npm run test:install` tries every way on every Node.
import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { filterProblems } from "@arethetypeswrong/core/problems";
import { publint } from "publint";
import { expect, test } from "vitest";
import { entryPoints } from "../../entry-points.js";
import { shellPlan } from "../command-line.js";
import { scratchFolder, writeFiles } from "../scratch.js";
import { codeIn, planOf, readyProject, task } from "../slim-task.js";

const { version, packageManager, peerDependencies: optionalPeers } = JSON.parse(readFileSync("package.json", "utf8"));
const tarball = (name) => resolve(`tarballs/${name}-${version}.tgz`);
const root = tarball("gatewright");
const separate = readdirSync("packages").map((name) => tarball(`gatewright-${name}`));

const OTEL = "@opentelemetry/api";
const npm = ["npm", "install"];
const pnpm = ["npx", "-y", packageManager, "add"];
const ways = [
  { way: "the root tarball with npm", add: npm, specs: [root], quick: true },
  { way: "the root tarball with pnpm", add: pnpm, specs: [root] },
  { way: "the separate tarballs with npm", add: npm, specs: separate },
  { way: "the separate tarballs with pnpm", add: pnpm, specs: separate, quick: true },
  { way: "the last commit with npm", add: npm, specs: [`git+${pathToFileURL(".")}#HEAD`] },
];
const installs =
  process.env.INSTALLS === "all"
    ? [20, 22, 24].flatMap((major) => ways.map((way) => ({ ...way, major })))
    : ways.filter(({ quick }) => quick).map((way) => ({ ...way, major: Number.parseInt(process.versions.node, 10) }));

test.each([root, ...separate].map((file) => [file.replace(/.*\//, ""), file]))(
  "%s is fit to publish",
  async (_, file) => {
    const bytes = new Uint8Array(readFileSync(file));
    const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
    expect(messages).toEqual([]);
    expect(JSON.stringify(pkg)).not.toMatch(/"(workspace|link|file):/);

    // The packages are ES modules, so these are the two ways in which TypeScript can find them.
    const analysis = await checkPackage(createPackageFromTarballData(bytes));
    expect(Boolean(analysis.types)).toBe("exports" in pkg);
    for (const resolutionKind of analysis.types ? ["node16-esm", "bundler"] : []) {
      expect(filterProblems(analysis, { resolutionKind })).toEqual([]);
    }

    const files = (await succeed(["tar", "tzf", file])).trim().replaceAll("package/", "").split("\n");
    expect(files.filter((path) => !/^(dist|docs)\//.test(path)).sort()).toEqual([
      "LICENSE",
      "README.md",
      "package.json",
    ]);
    expect(files.filter((path) => /\.test\.|\/test-/.test(path))).toEqual([]);
  },
);

test.each(installs)("Node $major: $way", { timeout: 1_200_000 }, async ({ way, major, add, specs }) => {
  const cwd = scratchFolder();
  const PATH = (await nodeFolder(major)) + delimiter + process.env.PATH;
  // pnpm's launchers set NODE_PATH, through which the checkout's own packages would be found.
  const inHost = (command) => succeed(command, { cwd, env: { ...process.env, PATH, NODE_PATH: "" } });
  writeFiles(cwd, { "package.json": '{ "private": true, "type": "module" }' });
  expect(await inHost(["node", "--version"])).toMatch(`v${major}.`);

  const start = performance.now();
  await inHost([...add, ...specs]);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(
    `Node ${major}, ${way}: ${seconds} s, ${(await inHost(["du", "-sm", "node_modules"])).split("\t")[0]} MB`,
  );
  // The Anthropic SDK depends on the OpenTelemetry API, so that one comes along. No other optional peer may.
  const installed = await inHost(["find", "node_modules", "-name", "package.json"]);
  expect(Object.keys(optionalPeers).filter((name) => installed.includes(`/${name}/package.json`))).toEqual([OTEL]);

  await runSlimTask(join(cwd, "node_modules/.bin/gatewright"), PATH);

  await inHost([...add, "zod@4", `@types/node@${major}`]);
  writeHost(cwd, specs === separate);
  await inHost(["node", resolve("node_modules/typescript/bin/tsc")]);
  await inHost(["find", "node_modules", "-path", `*/${OTEL}`, "-prune", "-exec", "rm", "-r", "{}", "+"]);
  const { outcome, refusals } = JSON.parse(await inHost(["node", "host.js"]));
  expect(outcome).toMatchObject({ status: "done", result: 2 });
  const missing = ["@anthropic-ai/claude-agent-sdk", OTEL, "pg", "@temporalio/client"];
  expect(refusals).toEqual(missing.map((name) => expect.stringContaining(`npm install ${name}`)));
});

async function runSlimTask(bin, PATH) {
  const p = readyProject();
  const options = { cwd: p.cwd, env: { ...p.env, PATH } };
  const gatewright = async (...args) => JSON.parse((await attempt([bin, ...args, "--json"], options)).stdout);
  const { flags } = shellPlan(p, planOf([task("one", ["a.txt"], { objective: "echo installed > a.txt" })]));

  let view = await gatewright("run", "slim-task", ...flags);
  for (const option of ["approve", "approve", "commit", "keep-local"]) {
    expect(view).toMatchObject({ status: "waiting" });
    view = await gatewright("answer", view.run, view.cards[0].id, option);
  }
  expect(view).toMatchObject({ status: "done", result: { commit: p.git("rev-parse", "HEAD") } });
  expect([codeIn(p), p.show("HEAD:a.txt")]).toEqual([["a.txt"], "installed\n"]);
  await succeed([bin, "verify"], options);

  const { error } = await gatewright("run", "slim-task", "Retry", "--agent", "claude-code");
  expect(error.message).toContain("npm install @anthropic-ai/claude-agent-sdk");
  expect((await attempt([bin, "mcp"], options)).stderr).toContain("npm install @modelcontextprotocol/sdk");
}

/** install-host.ts, and an import of every entry point, under the names that the root or the separate packages give. */
function writeHost(cwd, isSeparate) {
  const scoped = entryPoints.filter(({ specifier }) => specifier.startsWith("@"));
  const rename = ({ specifier, source }) =>
    isSeparate ? scoped.find((entry) => entry.source === source).specifier : specifier;
  let host = readFileSync("test/services/install-host.ts", "utf8");
  for (const [index, entry] of entryPoints.filter((entry) => !scoped.includes(entry)).entries()) {
    host = `${host}export * as entry${index} from "${entry.specifier}";\n`.replaceAll(
      `"${entry.specifier}"`,
      `"${rename(entry)}"`,
    );
  }
  const compilerOptions = { strict: true, skipLibCheck: false, module: "nodenext", target: "es2022", lib: ["es2022"] };
  writeFiles(cwd, { "host.ts": host, "tsconfig.json": JSON.stringify({ compilerOptions, files: ["host.ts"] }) });
}

/** The folder with `node` and `npm` of this major version. Another than the running one comes from conda-forge, once. */
async function nodeFolder(major) {
  if (process.versions.node.startsWith(`${major}.`)) return dirname(process.execPath);
  const prefix = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), `gatewright-ci/node-${major}`);
  if (!existsSync(join(prefix, "bin/node"))) {
    await succeed([
      "micromamba",
      "create",
      "-qy",
      "-p",
      prefix,
      "--override-channels",
      "-c",
      "conda-forge",
      `nodejs=${major}`,
    ]);
  }
  return join(prefix, "bin");
}

function attempt([program, ...args], options = {}) {
  return new Promise((done) => {
    execFile(program, args, options, (error, stdout, stderr) => done({ error, stdout, stderr })).stdin.end();
  });
}

async function succeed(command, options) {
  const { error, stdout } = await attempt(command, options);
  if (error) throw new Error(`${error.message}\n${stdout}`);
  return stdout;
}
