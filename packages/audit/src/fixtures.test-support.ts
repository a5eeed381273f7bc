import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type AgentRequest, memorySteps } from "@gatewright/core";
import { onTestFinished } from "vitest";

/** Made of pieces, so that no scanner finds a secret in this repository. */
export const githubToken = ["ghp", "Zq7Lm2Xc9Vb4Nk1Jh6Gf3Ds8Aw5Er0Ty2UiP"].join("_");

/** A folder that is deleted after the test, with ways to write files and run programs in it. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "gatewright-audit-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const env = { PATH: process.env.PATH, HOME: folder, GIT_CONFIG_NOSYSTEM: "1" };
  const options = { cwd: folder, env, encoding: "utf8", maxBuffer: 1 << 28 } as const;
  const identity = ["-c", "user.name=AUTHOR-MARKER", "-c", "user.email=marker@example.com"];
  return {
    folder,
    git: (...args: string[]) => execFileSync("git", [...identity, ...args], { ...options, stdio: "pipe" }),
    diff: (...args: string[]) => spawnSync("diff", args, options).stdout,
    write(files: Record<string, string | Buffer | null>) {
      for (const [name, content] of Object.entries(files)) {
        const path = join(folder, name);
        mkdirSync(dirname(path), { recursive: true });
        if (content === null) rmSync(path, { force: true });
        else writeFileSync(path, content);
      }
    },
  };
}

/** A repository with one commit of `files`. */
export function repository(files: Record<string, string | Buffer> = {}) {
  const repo = scratch();
  const commit = (changes: Parameters<typeof repo.write>[0], message = "MESSAGE-MARKER") => {
    repo.write(changes);
    repo.git("add", "-A");
    repo.git("commit", "-q", "--allow-empty", "-m", message);
  };
  repo.git("init", "-q", "--template=");
  commit(files);
  return { ...repo, commit, lastDiff: (...flags: string[]) => repo.git("diff", ...flags, "HEAD^", "HEAD") };
}

/** A diff that adds one file. */
export function addition(path: string, lines: string[]): string {
  return `--- /dev/null\n+++ b/${path}\n@@ -0,0 +1,${lines.length} @@\n${lines.map((line) => `+${line}\n`).join("")}`;
}

/** Steps whose agent answers with `output`, and the requests that it got. */
export function reviewer(
  output: (request: AgentRequest) => unknown = () => ({ pass: true, issues: [], notes: "Read" }),
) {
  const requests: AgentRequest[] = [];
  const agent = async (request: AgentRequest) => {
    requests.push(request);
    return { ok: true as const, output: output(request) };
  };
  return { requests, agent, steps: memorySteps({ agent }) };
}
