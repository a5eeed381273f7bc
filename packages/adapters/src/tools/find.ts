import { realpath } from "node:fs/promises";
import { join } from "node:path";
import { createContext, Script } from "node:vm";
import picomatch from "picomatch";
import { z } from "zod";
import type { Folder } from "./folder.js";
import { listFiles } from "./list-files.js";
import { linesOf, textBytes } from "./read.js";
import { clip, defineTool, type Tool } from "./tool.js";

const MOST_LISTED = 500;
const MOST_MATCHES = 100;
const FILES_AT_ONCE = 16;
const PATHS_AT_ONCE = 10_000;
const PATTERN_MS = 1000;
const SEARCH_MS = 30_000;

const where = {
  path: z.string().default(".").describe("The folder or file to look in"),
  glob: z.string().min(1).optional().describe("Such as *.ts (any depth), or src/**/*.test.ts"),
};
const leftOut = "What git ignores, and node_modules, are left out unless path is inside them.";

export function findTools(folder: Folder, signal: AbortSignal): Tool[] {
  const briefly = timeLimiter();

  async function candidates({ path, glob }: { path: string; glob?: string }): Promise<string[]> {
    const place = await folder.locate(path);
    const files = await listFiles(folder.root, place, signal);
    if (glob === undefined) return files;
    const fits = briefly(() => picomatch(glob, { dot: true, basename: !glob.includes("/") }));
    // A glob may be meant from the root or from `path`.
    const wanted = (file: string) => fits(file) || (place.path !== "" && fits(file.slice(place.path.length + 1)));
    return batches(files, PATHS_AT_ONCE).flatMap((batch) => briefly(() => batch.filter(wanted)));
  }

  /** Gives nothing for a link, or for a file that can't be read as text. */
  async function searchable(path: string): Promise<string[] | undefined> {
    const file = join(folder.root, path);
    try {
      return (await realpath(file)) === file ? linesOf(await textBytes({ file, path })) : undefined;
    } catch {
      return undefined;
    }
  }

  const list = defineTool({
    name: "list",
    description: `Lists the files under a folder, at every depth. ${leftOut}`,
    input: where,
    subject: ({ path, glob }) => glob ?? path,
    async run(input) {
      const files = await candidates(input);
      const cut = `[cut: ${files.length - MOST_LISTED} more files. Narrow it with path or glob.]`;
      return [...files.slice(0, MOST_LISTED), ...(files.length > MOST_LISTED ? [cut] : [])].join("\n") || "No files.";
    },
  });

  const search = defineTool({
    name: "search",
    description: `Finds the lines that match a JavaScript regular expression, as path:line:text. ${leftOut}`,
    input: { pattern: z.string().min(1), ...where, ignore_case: z.boolean().default(false) },
    subject: ({ pattern }) => pattern,
    async run(input) {
      const pattern = new RegExp(input.pattern, input.ignore_case ? "i" : "");
      const deadline = performance.now() + SEARCH_MS;
      const matches: string[] = [];
      const cut = (why: string) => [...matches.slice(0, MOST_MATCHES), `[cut: ${why}. Narrow the search.]`].join("\n");
      let skipped = 0;

      for (const paths of batches(await candidates(input), FILES_AT_ONCE)) {
        signal.throwIfAborted();
        if (performance.now() > deadline) return cut(`time ran out at ${paths[0]}`);
        const texts = await Promise.all(paths.map(searchable));
        skipped += texts.filter((lines) => lines === undefined).length;
        briefly(() => {
          for (const [at, lines = []] of texts.entries()) {
            for (const [index, line] of lines.entries()) {
              if (matches.length > MOST_MATCHES) return;
              if (pattern.test(line)) matches.push(`${paths[at]}:${index + 1}:${clip(line, 240)}`);
            }
          }
        });
        if (matches.length > MOST_MATCHES) return cut("there are more matches");
      }
      const note = skipped > 0 ? `\n[Not searched: ${skipped} links, binary files or files over 10 MiB.]` : "";
      return (matches.join("\n") || "No matches.") + note;
    },
  });

  return [list, search];
}

/** A pattern can backtrack for years, and no timer fires meanwhile. A script's timeout is what can interrupt it. */
function timeLimiter(): <T>(work: () => T) => T {
  const script = new Script("work()");
  let context: Record<string, unknown> | undefined;
  return (work) => {
    context ??= createContext();
    context.work = work;
    try {
      return script.runInContext(context, { timeout: PATTERN_MS });
    } catch (error) {
      if (Reflect.get(Object(error), "code") !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      throw new Error("The pattern takes too long to match. Use a simpler one, without nested repetition.");
    }
  };
}

function batches<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}
