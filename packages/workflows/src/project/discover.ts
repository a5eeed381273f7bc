import type { Plan } from "@gatewright/dag";
import { type Repository, readTreeFile } from "@gatewright/git-guard";
import { z } from "zod";

export type Commands = Pick<Plan, "setup" | "checks">;

interface Project {
  has(path: string): boolean;
  read(path: string): Promise<string>;
}

/** The setup and check commands that a project's own files suggest. Whichever they don't suggest is absent. */
export async function discoverCommands(repo: Repository, tree: string, files: readonly string[]): Promise<Commands> {
  const present = new Set(files);
  const project: Project = {
    has: (path) => present.has(path),
    read: async (path) => (present.has(path) && (await readTreeFile(repo, tree, path))) || "",
  };
  const found = [await node(project), await python(project), compiled(project)];
  const setup = found.flatMap((commands) => commands.setup ?? []).join(" && ");
  let checks = found.flatMap((commands) => commands.checks ?? []);
  if (checks.length === 0) checks = await makeTargets(project);
  if (checks.length === 0) checks = await documented(project);
  return { ...(setup && { setup }), ...(checks.length > 0 && { checks }) };
}

const manifestSchema = z.object({
  packageManager: z.string().optional(),
  scripts: z.record(z.string(), z.unknown()).optional(),
});

function parseManifest(text: string): z.infer<typeof manifestSchema> {
  try {
    return manifestSchema.parse(JSON.parse(text));
  } catch {
    // Mending a broken manifest may be the task itself. The design card shows that no commands were found.
    return {};
  }
}

async function node({ has, read }: Project): Promise<Commands> {
  if (!has("package.json")) return {};
  const { scripts = {}, packageManager = "" } = parseManifest(await read("package.json"));
  const installs = [
    ["pnpm", "pnpm-lock.yaml", "pnpm install --frozen-lockfile"],
    ["yarn", "yarn.lock", has(".yarnrc.yml") ? "yarn install --immutable" : "yarn install --frozen-lockfile"],
    ["bun", "bun.lock", "bun install --frozen-lockfile"],
    ["npm", "package-lock.json", "npm ci"],
    ["npm", "npm-shrinkwrap.json", "npm ci"],
  ] as const;
  const declared = installs.find(([tool]) => packageManager.startsWith(`${tool}@`))?.[0];
  const locked = installs.find(([tool, lock]) => has(lock) && (declared ?? tool) === tool);
  const tool = locked?.[0] ?? declared ?? "npm";
  const setup = locked?.[2] ?? (tool === "npm" ? "npm install --no-package-lock" : `${tool} install`);

  // `npm init` writes a test script that only fails.
  const usable = (name: string) => typeof scripts[name] === "string" && !scripts[name].includes("no test specified");
  const names = ["lint", "typecheck", "type-check", "test"].filter(usable);
  return {
    setup,
    checks: names.map((name) => (name === "test" && tool !== "bun" ? `${tool} test` : `${tool} run ${name}`)),
  };
}

async function python({ has, read }: Project): Promise<Commands> {
  if (!has("uv.lock")) return {};
  const manifest = await read("pyproject.toml");
  const tools = [
    ["ruff", "uv run ruff check"],
    ["pytest", "uv run pytest"],
  ] as const;
  const checks = tools.flatMap(([tool, command]) => (new RegExp(`["']${tool}\\b`).test(manifest) ? command : []));
  return { setup: "uv sync --locked", checks };
}

function compiled({ has }: Project): Commands {
  return { checks: [...(has("Cargo.toml") ? ["cargo test"] : []), ...(has("go.mod") ? ["go test ./..."] : [])] };
}

async function makeTargets({ read }: Project): Promise<string[]> {
  const makefile = await read("Makefile");
  const targets = ["lint", "check", "test"].filter((name) => new RegExp(`^${name}\\s*:(?!=)`, "m").test(makefile));
  return targets.map((target) => `make ${target}`);
}

/** Commands in an agent guide that plainly run tests or a linter, and have no blanks to fill in. */
async function documented({ read }: Project): Promise<string[]> {
  const guide = `${await read("CLAUDE.md")}\n${await read("AGENTS.md")}`;
  const quoted = [...guide.matchAll(/`([^`\n]+)`|^([^`\n#]+?)\s*(?:#.*)?$/gm)].map(
    ([, inline, line]) => inline ?? line ?? "",
  );
  const runsChecks =
    /^((uv|poetry|bundle) (run|exec) )?(pytest|tox|rspec|ctest|(python3? -m (pytest|unittest)|node --test|(mvn|gradle|\.\/gradlew|dotnet|mix|swift|deno|just) (test|check|lint))|((ba)?sh |\.\/)[\w./-]*(test|check|lint)[\w./-]*)( [\w ./=-]+)?$/;
  return [...new Set(quoted.map((command) => command.trim()).filter((command) => runsChecks.test(command)))].slice(
    0,
    3,
  );
}
