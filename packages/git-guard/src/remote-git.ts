import { GatewrightError } from "@gatewright/core";
import { runProcess } from "@gatewright/core/process";
import { settings } from "./git.js";
import type { Repository } from "./repository.js";

const TIMEOUT_MS = 30 * 60_000;

/** The git commands that reach the remote. They write no ref here, so unlike the others they are safe to cut off. */
export function remoteGit(repo: Repository, remote: string, signal: AbortSignal | undefined) {
  const reach = async (doing: string, args: string[], input?: string) => {
    const { exitCode, timedOut, stdout, stderr } = await runProcess(
      ["git", ...settings("core.hooksPath=/dev/null", "core.fsync=loose-object"), ...args],
      {
        cwd: repo.root ?? repo.gitDir,
        env: { ...repo.env, LC_ALL: "C", GIT_TERMINAL_PROMPT: "0" },
        input,
        signal,
        timeoutMs: TIMEOUT_MS,
        maxOutputBytes: 256 << 20,
      },
    );
    if (exitCode === 0) return String(stdout);
    const reason = timedOut ? `it took over ${TIMEOUT_MS / 60_000} minutes.` : hideCredentials(String(stderr), remote);
    throw new GatewrightError("remote-failed", `Could not ${doing} the tree remote: ${reason.trim().slice(-2000)}`);
  };

  return {
    async list(pattern: string) {
      const listing = await reach("read", ["ls-remote", "--refs", "--", remote, pattern]);
      return [...listing.matchAll(/^(\w+)\t(.+)$/gm)].map(([, id = "", ref = ""]) => ({ id, ref }));
    },
    push(refspecs: string[], ...more: string[]) {
      const only = ["--no-follow-tags", "--no-signed", "--recurse-submodules=no", ...more];
      return reach("push to", ["push", "--quiet", ...only, "--", remote, ...refspecs]);
    },
    fetch(refs: string[], strict = false) {
      const checks = strict ? settings("fetch.fsckObjects=true") : [];
      const only = ["--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc", "--refmap="];
      const args = [...checks, "fetch", "--quiet", ...only, "--no-prune", "--stdin", "--", remote];
      return reach("fetch from", args, `${refs.join("\n")}\n`);
    },
  };
}

/** git repeats URLs in its messages, whole or in part. A token may stand before the host, or in the query. */
function hideCredentials(text: string, remote: string): string {
  const login = /:\/\/(.+)@/.exec(remote)?.[1];
  const hidden = login ? text.replaceAll(`${login}@`, "") : text;
  return hidden.replace(/(?<=:\/\/)[^/\s]+@/g, "").replace(/(?<=:\/\/[^\s?]*)\?[^\s']+/g, "");
}
