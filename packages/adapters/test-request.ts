import { mkdir, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { AgentRequest } from "@gatewright/core";
import { onTestFinished } from "vitest";

/** A folder with these files, deleted when the test ends. */
export async function folderWith(files: Record<string, string | Buffer> = {}): Promise<string> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), "gatewright-adapters-")));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  return folder;
}

/** A request to write anywhere in a folder, which takes any output. */
export function requestIn(folder: string, overrides: Partial<AgentRequest> = {}): AgentRequest {
  return {
    role: "implementer",
    prompt: "Do it.",
    folder,
    access: "write",
    scope: { allow: ["./"] },
    commands: [],
    blind: false,
    tier: "standard",
    schema: { type: "object" },
    validate: () => undefined,
    signal: new AbortController().signal,
    onActivity() {},
    ...overrides,
  };
}
