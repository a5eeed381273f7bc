import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder, writeFiles } from "./scratch.js";

/** Text with numbered lines, some of them replaced: `lines({ 2: "mine" })`. */
export const lines = (replaced = {}, count = 20) =>
  Array.from({ length: count }, (_, index) => `${replaced[index + 1] ?? `line ${index + 1}`}\n`).join("");

/**
 * A real repository in a scratch folder, on `branch` with `files` committed, or with no commit if `files` is null.
 * Its `env` holds none of this machine's git settings or credentials.
 */
export function project(files = { "a.txt": lines(), "b.txt": lines() }, { branch = "feat/work", init = [] } = {}) {
  const scratch = scratchFolder();
  const env = {
    PATH: process.env.PATH,
    HOME: join(scratch, "home"),
    GATEWRIGHT_HOME: join(scratch, "data"),
    GIT_CONFIG_NOSYSTEM: "1",
    LANG: "C.UTF-8",
  };
  writeFiles(env.HOME, { ".gitconfig": "[user]\nname = Test\nemail = test@example.com\n[protocol]\nallow = always\n" });
  const checkout = checkoutAt(join(scratch, "repo"), { scratch, env });
  mkdirSync(checkout.cwd);
  checkout.git("init", "-q", "-b", branch, ...init);
  if (files) checkout.commit(files, "Start");
  return checkout;
}

/** Helpers for the checkout at `cwd`. They fit as the `cwd` and `env` options of a run or a guard. */
export function checkoutAt(cwd, { scratch, env }) {
  const sh = (command, folder = cwd) =>
    String(execFileSync("sh", ["-ec", command], { cwd: folder, env, stdio: "pipe" }));
  const git = (...args) => String(execFileSync("git", args, { cwd, env, stdio: "pipe" })).trimEnd();
  const write = (files) => writeFiles(cwd, files);
  return {
    cwd,
    env,
    scratch,
    sh,
    git,
    write,
    read: (path) => (existsSync(join(cwd, path)) ? readFileSync(join(cwd, path), "utf8") : undefined),
    show: (spec) => String(execFileSync("git", ["show", spec], { cwd, env })),
    status: () => git("--no-optional-locks", "status", "--porcelain", "-uall").split("\n").filter(Boolean),
    committed: (ref = "HEAD") =>
      git("diff-tree", "-r", "-z", "--root", "--name-only", "--no-commit-id", ref).split("\0").filter(Boolean),
    commit(files, message = "By hand") {
      write(files);
      git("add", "--force", "--", ...Object.keys(files).map((path) => `:(literal)${path}`));
      git("commit", "-qm", message, "--no-verify", "--allow-empty");
    },
    hook(path, script) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    },
    /** Everything of the user's that a run must leave alone until they approve a change. */
    state: () => ({
      files: sh(
        'find . -name .git -prune -o ! -type d -print0 | sort -z | xargs -0 -r sh -c \'ls -ld "$@" | cut -c1-10; cksum "$@" 2>&1 || true\' _',
      ),
      index: git("ls-files", "--stage", "-v"),
      refs: git("for-each-ref", "refs/heads", "refs/tags", "refs/remotes"),
      head: readFileSync(join(git("rev-parse", "--absolute-git-dir"), "HEAD"), "utf8"),
      stash: git("stash", "list", "--format=%H"),
      config: git("config", "--local", "--list"),
    }),
  };
}
