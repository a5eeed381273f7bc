import { createRequire } from "node:module";
import { z } from "zod";
import { manifestOf } from "./manifests.js";

/**
 * A path inside a repository, as people type it: `./src\a.ts` reads as `src/a.ts`. A folder ends in `/`, and `./` is
 * the whole repository. Absolute paths, `..` and `.git` are refused.
 */
export const repoPathSchema = z
  .string()
  .overwrite(normalisePath)
  .min(1, "A path can't be empty")
  .superRefine((path, context) => {
    const problem = pathProblem(path);
    if (problem) context.addIssue({ code: "custom", message: `The path ${JSON.stringify(path)} ${problem}` });
  });

function normalisePath(typed: string): string {
  const path = typed
    .trim()
    .replaceAll("\\", "/")
    .replace(/(?<=^|\/)\.(\/+|$)/g, "")
    .replace(/\/+/g, "/");
  if (path === "") return typed.trim() === "" ? "" : "./";
  return path === typed ? path : normalisePath(path);
}

function pathProblem(path: string): string | undefined {
  const parts = path.split("/");
  if (/^(\/|~\/|[a-z]:\/)/i.test(path)) return "is absolute; give it from the repository's root";
  if (parts.includes("..")) return 'holds ".."; give it from the repository\'s root';
  if (parts.some((part) => part.toLowerCase() === ".git")) return "is inside .git, which no task may change";
  return path.includes("\0") ? "holds a NUL character" : undefined;
}

/** Validates a `Scope`. */
export const scopeSchema = z.object({ allow: z.array(z.string()), deny: z.array(z.string()).optional() });

/**
 * What may change. `allow` holds exact paths, and folders ending in `/`; it has no globs, so `app/[id]/page.tsx` means
 * itself and overlap can be decided. `deny` also takes globs, and wins. A manifest brings the lock file beside it.
 */
export type Scope = z.infer<typeof scopeSchema>;

const entrySchema = z.object({ mode: z.string(), id: z.string() });

/** Validates a `Change`. */
export const changeSchema = z.object({
  path: z.string(),
  before: entrySchema.nullable(),
  after: entrySchema.nullable(),
});

/** One path that differs between two git trees, with its mode and object id on each side, or `null` where absent. */
export type Change = z.infer<typeof changeSchema>;

/** The folders above a path, outermost first: `a/b/c.ts` gives `./`, `a/` and `a/b/`. */
export function foldersAbove(path: string): string[] {
  if (path === "./") return [];
  const folders = ["./"];
  for (let at = path.indexOf("/"); at !== -1 && at < path.length - 1; at = path.indexOf("/", at + 1)) {
    folders.push(path.slice(0, at + 1));
  }
  return folders;
}

/** Compiles a scope into a test of whether a file's path lies inside it. */
export function inScope({ allow, deny = [] }: Scope): (path: string) => boolean {
  const allowed = lister(allow);
  // A denied "secrets" surely means the folder too; guessing so errs on the safe side.
  const denied = lister(deny.flatMap((entry) => [entry, `${entry}/`]));
  const deniedByGlob = globber(deny);
  return (path) => {
    if (denied(path) || deniedByGlob(path)) return false;
    return allowed(path) || allowed(manifestOf(path) ?? path);
  };
}

function lister(entries: readonly string[]): (path: string) => boolean {
  const listed = new Set(entries);
  return (path) => listed.has(path) || foldersAbove(path).some((folder) => listed.has(folder));
}

function globber(entries: readonly string[]): (path: string) => boolean {
  // As in .gitignore, a glob with no folder in it, such as *.pem, applies at every depth.
  const globs = entries
    .filter((entry) => /[*?{[]/.test(entry))
    .map((entry) => entry.replace(/\/$/, ""))
    .map((glob) => (glob.includes("/") ? glob : `**/${glob}`))
    .flatMap((glob) => [glob, `${glob}/**`]);
  if (globs.length === 0) return () => false;
  // Loaded on first use, since most scopes have no globs.
  const picomatch: typeof import("picomatch") = createRequire(import.meta.url)("picomatch");
  return picomatch(globs, { dot: true, nonegate: true, flags: "s" });
}
