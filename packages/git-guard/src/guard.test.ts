import { chmodSync, existsSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkoutAt, lines, project } from "../../../test/project.js";
import { writeFiles } from "../../../test/scratch.js";
import { guard } from "./index.js";

/** Does some work under guard and commits it, as a script would. `work` is files to write, or a shell command. */
async function attempt(p, work, { meanwhile, allow = ["./"], ...options } = {}) {
  await using handle = await guard({ cwd: p.cwd, env: p.env, scope: { allow }, ...options });
  if (typeof work === "string") p.sh(work, handle.folder);
  else if (typeof work === "function") work(handle.folder);
  else writeFiles(handle.folder, work);
  const change = await handle.collect();
  if (!change.ok) return change;
  meanwhile?.();
  return { ...(await change.commit("feat: work")), diff: change.diff };
}

test("disposal waits for a commit that is under way, and refuses a later one", async () => {
  const p = project();
  const handle = await guard({ cwd: p.cwd, env: p.env, scope: { allow: ["./"] } });
  writeFiles(handle.folder, { "new.txt": "new" });
  const change = await handle.collect();
  const committed = change.commit("feat: work");
  await handle[Symbol.asyncDispose]();
  expect(p.committed()).toEqual(["new.txt"]);
  expect([(await committed).ok, p.git("for-each-ref", "refs/gatewright")]).toEqual([true, ""]);
  await expect(change.commit("feat: again")).rejects.toThrow("disposed of");
});

describe("the user's work", () => {
  test("a task sees an uncommitted line, and the commit holds only the task's", async () => {
    const p = project();
    p.write({ "a.txt": lines({ 2: "mine" }) });
    expect(await attempt(p, "grep -q mine a.txt; sed -i.bak 's/line 20/task/' a.txt; rm a.txt.bak")).toMatchObject({
      ok: true,
    });
    expect(p.read("a.txt")).toBe(lines({ 2: "mine", 20: "task" }));
    expect(p.show("HEAD:a.txt")).toBe(lines({ 20: "task" }));
    expect(p.status()).toEqual([" M a.txt"]);
    expect(p.git("for-each-ref", "refs/gatewright")).toBe("");
  });

  test("edits made meanwhile keep their bytes and how they were staged, in the task's file too", async () => {
    const p = project();
    const meanwhile = () => {
      p.write({ "a.txt": lines({ 2: "staged" }), "b.txt": "unstaged", "new.txt": "untracked", "ita.txt": "later" });
      p.sh("git add a.txt; git add -N ita.txt");
      p.write({ "a.txt": lines({ 2: "staged", 10: "unstaged" }) });
    };
    await attempt(p, { "a.txt": lines({ 20: "task" }) }, { meanwhile });
    expect(p.status()).toEqual(["MM a.txt", " M b.txt", " A ita.txt", "?? new.txt"]);
    expect(p.show(":a.txt")).toBe(lines({ 2: "staged", 20: "task" }));
    expect(p.read("a.txt")).toBe(lines({ 2: "staged", 10: "unstaged", 20: "task" }));
  });

  test("what a task does to uncommitted content is not applied", async () => {
    const p = project();
    p.write({ "notes.txt": "mine", "a.txt": lines({ 2: "mine" }) });
    await attempt(p, { "notes.txt": null, "a.txt": lines(), "b.txt": "task" });
    expect([p.read("notes.txt"), p.read("a.txt"), p.committed()]).toEqual(["mine", lines({ 2: "mine" }), ["b.txt"]]);
  });

  test("an agent's own git commands reach nothing of the user's, and hide nothing", async () => {
    const p = project();
    p.sh("git branch other; echo stashed > a.txt; git stash -q; git remote add origin ../nowhere");
    const before = p.state();
    const result = await attempt(
      p,
      `test -z "$(git remote)"; git stash pop || true; git stash clear; git config user.name Agent; git branch -D other || true
      git rm -q b.txt; git commit -qm hidden; git update-index --assume-unchanged a.txt; echo x > a.txt
      git gc -q --prune=now; rm -rf .git`,
      { allow: ["src/"] },
    );
    expect(result.violations).toEqual([
      { path: "a.txt", action: "modify", reason: "outside" },
      { path: "b.txt", action: "delete", reason: "outside" },
    ]);
    expect(p.state()).toEqual(before);
  });

  test.each([
    ["the same line", (p) => p.write({ "a.txt": lines({ 20: "mine" }) }), "conflict"],
    ["a rename", (p) => p.sh("git mv a.txt moved.txt"), "conflict"],
    ["a file where the folder goes", (p) => p.write({ dir: "mine" }), "conflict"],
    ["an ignored file", (p) => p.write({ "dir/new.txt": "mine", ".git/info/exclude": "new.txt" }), "in-the-way"],
    ["an ignored link", (p) => p.sh("mkdir ../out; ln -s ../out dir; echo dir > .git/info/exclude"), "in-the-way"],
    ["a hidden edit", (p) => p.sh("git update-index --assume-unchanged a.txt; echo mine >> a.txt"), "refused"],
    ["a skipped edit", (p) => p.sh("git update-index --skip-worktree a.txt; echo mine >> a.txt"), "refused"],
    ["a commit", (p) => p.commit({ "b.txt": "mine" }), "head-moved"],
    ["another branch", (p) => p.git("switch", "-qc", "feat/other"), "head-moved"],
    ["a merge", (p) => p.sh("git rev-parse HEAD > .git/MERGE_HEAD"), "refused"],
    ["a locked index", (p) => p.write({ ".git/index.lock": "" }), "refused"],
  ])("nothing is written when the user gets in the way with %s", async (_name, interfere, reason) => {
    const p = project();
    let before = {};
    const meanwhile = () => {
      interfere(p);
      before = p.state();
    };
    const result = await attempt(p, { "a.txt": lines({ 20: "task" }), "dir/new.txt": "task" }, { meanwhile });
    expect(result).toMatchObject({ ok: false, reason });
    expect(p.state()).toEqual(before);
  });

  test.each(["--sparse-index", "--no-sparse-index"])(
    "files outside a sparse checkout survive, with %s",
    async (index) => {
      const p = project({ "a.txt": lines(), "in/x": "x", "out/y": "y", "out/z": "z" });
      p.git("sparse-checkout", "set", index, "in");
      p.write({ "notes/mine.txt": "mine", "out/y": "edited" });
      await attempt(p, { "a.txt": "task" });
      expect([p.read("notes/mine.txt"), p.read("out/y"), p.read("out/z")]).toEqual(["mine", "edited", undefined]);
      expect([p.committed(), p.status()]).toEqual([["a.txt"], [" M out/y", "?? notes/mine.txt"]]);
    },
  );

  test("moving an untracked file does not get it committed", async () => {
    const p = project({ "src/a.txt": lines() });
    p.write({ "src/notes.txt": "private" });
    expect(await attempt(p, "mv src lib")).toEqual({ ok: false, reason: "conflict", paths: ["src/notes.txt"] });
  });

  test("a merge driver can't drop the task's edit", async () => {
    const p = project({ "a.txt": lines(), ".gitattributes": "* merge=ours\n" });
    p.git("config", "merge.ours.driver", "true");
    p.write({ "a.txt": lines({ 2: "mine" }) });
    await attempt(p, { "a.txt": lines({ 2: "mine", 20: "task" }) });
    expect([p.show("HEAD:a.txt"), p.read("a.txt")]).toEqual([lines({ 20: "task" }), lines({ 2: "mine", 20: "task" })]);
  });

  test("content that a filter strips is backed up, and permissions are kept", async () => {
    const p = project({ "a.txt": lines(), ".gitattributes": "a.txt filter=strip\n" });
    p.git("config", "filter.strip.clean", "grep -v OUTPUT");
    p.write({ "a.txt": `${lines()}OUTPUT\n` });
    chmodSync(join(p.cwd, "a.txt"), 0o600);
    await attempt(p, { "a.txt": lines({ 1: "task" }) });
    expect(p.sh("cat .git/gatewright/backups/*/a.txt")).toBe(`${lines()}OUTPUT\n`);
    expect(statSync(join(p.cwd, "a.txt")).mode & 0o777).toBe(0o600);
  });

  test("a same-size edit in the second that the index was written is seen", async () => {
    const p = project({ "a.txt": "old" });
    p.sh("git config core.trustctime false; touch -t 202001010000 a.txt; git update-index --refresh || true");
    p.sh("printf new > a.txt; touch -t 202001010000 a.txt .git/index");
    await attempt(p, "cp a.txt seen.txt");
    expect(p.read("seen.txt")).toBe("new");
  });
});

describe("scope", () => {
  test("a path with brackets means itself", async () => {
    const work = { "app/[id]/page.tsx": "a", "app/i/page.tsx": "b" };
    const { violations } = await attempt(project(), work, { allow: ["app/[id]/page.tsx"] });
    expect(violations).toEqual([{ path: "app/i/page.tsx", action: "add", reason: "outside" }]);
  });

  test.each([
    ["repository", "git init -q inner; echo x > inner/x"],
    ["repository", "git init -q inner; cd inner; git commit -q --allow-empty -m x"],
    ["link", "ln -s ../../elsewhere inner"],
    ["link", "ln -s $PWD/a.txt inner"],
  ])("no scope allows a %s: %s", async (reason, work) => {
    expect((await attempt(project(), work)).violations).toEqual([{ path: "inner", action: "add", reason }]);
  });

  test("work on a protected branch is refused before it starts", async () => {
    await expect(attempt(project(undefined, { branch: "main" }), {})).rejects.toMatchObject({
      code: "protected-branch",
    });
  });
});

describe("repositories as people keep them", () => {
  test("any file name, modes, links and a file that becomes a folder", async () => {
    const p = project({ swap: "file", "run.sh": "x", "dir/x": "x" });
    p.git("config", "core.fileMode", "false");
    const names = ["with space", "中文.txt", "new\nline", "-dash", "*.ts", ":(top)x", "tab\t"];
    const work = (folder) => {
      writeFiles(folder, { swap: null, "swap/inner": "y", dir: null });
      writeFiles(folder, { dir: "now a file", ...Object.fromEntries(names.map((name) => [name, `in ${name}`])) });
      chmodSync(join(folder, "run.sh"), 0o755);
      symlinkSync("run.sh", join(folder, "link"));
      if (process.platform === "linux") writeFileSync(Buffer.from(`${folder}/caf\xe9`, "latin1"), "not UTF-8");
    };
    const { ok, diff } = await attempt(p, work, { meanwhile: () => p.write({ mine: "x" }) });
    expect(ok).toBe(true);
    for (const name of names)
      expect([p.read(name), diff.includes(`+in ${name.split("\n")[0]}`)]).toEqual([`in ${name}`, true]);
    expect(p.git("ls-tree", "--format=%(objectmode)", "HEAD", "link", "run.sh")).toBe("120000\n100755");
    expect(p.status()).toEqual(["?? mine"]);
  });

  test.each([
    ["a first commit", () => project(null)],
    ["SHA-256 objects", () => project(undefined, { init: ["--object-format=sha256"] })],
    ["a split index", (p) => p.sh("git config core.splitIndex true; git update-index --split-index") || p],
    ["a subfolder", (p) => ({ ...p, cwd: join(p.cwd, "sub") })],
    ["an inherited GIT_DIR", (p) => ({ ...p, env: { ...p.env, GIT_DIR: "/nowhere", GIT_INDEX_FILE: "/nowhere" } })],
    ["a linked worktree", (p) => p.sh("git worktree add -qb feat/b ../b") || checkoutAt(join(p.scratch, "b"), p)],
    ["a shallow clone", (p) => p.sh("git clone -q --depth 1 file://$PWD ../b") || checkoutAt(join(p.scratch, "b"), p)],
    ["a sparse checkout", (p) => p.sh("git sparse-checkout set --sparse-index other") || p],
  ])("%s", async (_name, arrange) => {
    const start = project({ "a.txt": lines(), "sub/b.txt": lines() });
    start.commit({ "a.txt": "second" });
    const p = arrange(start);
    const before = p.status();
    expect(await attempt(p, "git log -1; mkdir -p sub; echo task >> sub/b.txt; echo task > sub/c.txt")).toMatchObject({
      ok: true,
    });
    expect(p.committed()).toEqual(["sub/b.txt", "sub/c.txt"]);
    expect(p.status()).toEqual(before);
    expect(p.git("fsck", "--no-dangling")).toBe("");
  });

  test("a nested repository with no commit hides none of the user's other files from the task", async () => {
    const p = project();
    p.sh("git init -q inner; echo x > inner/x; echo mine > later.txt");
    await attempt(p, "cat later.txt > seen.txt");
    expect([p.committed(), p.read("seen.txt"), p.read("inner/x")]).toEqual([["seen.txt"], "mine\n", "x\n"]);
  });

  test("autocrlf invents no change, and the checkout keeps its line endings", async () => {
    const p = project();
    p.sh("git config core.autocrlf true; git config core.safecrlf true; rm a.txt b.txt; git checkout -q .");
    await attempt(p, { "a.txt": lines({ 1: "task" }) });
    expect([p.committed(), p.status()]).toEqual([["a.txt"], []]);
    expect(p.read("a.txt")).toBe(lines({ 1: "task" }).replaceAll("\n", "\r\n"));
  });

  test.each(["text eol=lf", "text eol=crlf"])(
    "CRLF that was committed before `%s` is not the task's change",
    async (rule) => {
      const p = project({ "a.txt": lines(), "run.bat": "one\r\ntwo\r\n", "mixed.bat": "one\r\ntwo\n" });
      p.sh("touch -t 202001010000 *.bat; git update-index --refresh || true");
      p.commit({ ".gitattributes": `*.bat ${rule}\n` });
      await attempt(p, "echo task > a.txt; touch *.bat");
      expect(p.committed()).toEqual(["a.txt"]);
    },
  );

  test.runIf(process.platform === "linux")(
    "a rename that changes only case, where git was told to ignore case",
    async () => {
      const p = project();
      p.git("config", "core.ignoreCase", "true");
      await attempt(p, "mv a.txt A.txt");
      expect([p.committed(), p.read("A.txt"), p.status()]).toEqual([["A.txt", "a.txt"], lines(), []]);
    },
  );

  test("a submodule's files are there to read, and a write to them is caught", async () => {
    const p = project();
    p.sh(`git submodule -q add ${project({ "lib.txt": "library" }).cwd} vendor; git commit -qm vendor`);
    expect((await attempt(p, "cp vendor/lib.txt copy.txt")).ok).toBe(true);
    expect([p.read("copy.txt"), p.status()]).toEqual(["library", []]);
    const { violations } = await attempt(p, "echo x > vendor/new.txt");
    expect(violations).toEqual([{ path: "vendor", action: "modify", reason: "repository" }]);
    expect((await attempt(p, "test ! -e vendor/new.txt; echo x > a.txt")).ok).toBe(true);
  });

  test("a write inside a submodule's own submodule is caught", async () => {
    const [p, middle] = [project(), project()];
    middle.sh(`git submodule -q add ${project({ "lib.txt": "library" }).cwd} deep; git commit -qm deep`);
    p.sh(
      `git submodule -q add ${middle.cwd} vendor; git submodule -q update --init --recursive; git commit -qm vendor`,
    );
    const { violations } = await attempt(p, "echo x > vendor/deep/lib.txt");
    expect(violations).toEqual([{ path: "vendor", action: "modify", reason: "repository" }]);
    expect((await attempt(p, "cp vendor/deep/lib.txt copy.txt")).ok).toBe(true);
    expect(p.read("copy.txt")).toBe("library");
  });

  test.each([
    ["that the user has checked out", (p) => p],
    ["that only setup fetches", (p) => p.sh("git clone -q . ../clone") || checkoutAt(join(p.scratch, "clone"), p)],
  ])("what setup does in a submodule %s stays, and is not the task's change", async (_name, arrange) => {
    const start = project({ "a.txt": "", ".gitignore": "*.pyc\n" });
    start.sh(`git submodule -q add ${project({ "lib.txt": "library" }).cwd} vendor; git commit -qm vendor`);
    const p = arrange(start);
    const setup = "git submodule update -q --init && cp vendor/lib.txt vendor/built";
    for (const name of ["first", "again"]) {
      expect((await attempt(p, `cp vendor/built ${name}; touch vendor/lib.pyc`, { setup })).ok).toBe(true);
      expect([p.committed(), p.read(name)]).toEqual([[name], "library"]);
    }
  });

  test("thousands of files outside a sparse checkout land, with settings that come from the environment", async () => {
    const names = Array.from({ length: 1500 }, (_, index) => `out/${"long-name-".repeat(10)}${index}`);
    const p = project({ "in/x": "", ...Object.fromEntries(names.map((name) => [name, ""])) });
    p.git("sparse-checkout", "set", "in");
    p.hook("../hooks/pre-commit", "echo hooked > in/x");
    const env = {
      ...p.env,
      GIT_CONFIG_COUNT: "1",
      GIT_CONFIG_KEY_0: "core.hooksPath",
      GIT_CONFIG_VALUE_0: join(p.scratch, "hooks"),
    };
    await attempt({ ...p, env }, Object.fromEntries(names.map((name) => [name, "task"])));
    expect([p.committed().length, p.status()]).toEqual([1501, []]);
  });

  test("a user who signs gets a signed commit, and one who can't gets none", async () => {
    const p = project();
    const signer =
      '#!/bin/sh\ncat >/dev/null; printf "\\n[GNUPG:] SIG_CREATED x\\n" >&2; echo "-----BEGIN PGP SIGNATURE-----"';
    p.sh("git config commit.gpgSign true; git config gpg.program false");
    expect(await attempt(p, { "a.txt": "task" })).toMatchObject({ ok: false, reason: "refused" });
    writeFileSync(join(p.scratch, "signer"), signer, { mode: 0o755 });
    p.git("config", "gpg.program", join(p.scratch, "signer"));
    await attempt(p, { "a.txt": "task" });
    expect(p.git("cat-file", "commit", "HEAD")).toContain("gpgsig");
  });
});

describe("the diff", () => {
  test("no setting or attribute changes it or hides code", async () => {
    const work = {
      "hidden.js": `run(); // ${"\0".repeat(99)}\n`,
      "marked.js": "marked();\n",
      "image.png": Buffer.alloc(99, "00fe41", "hex"),
    };
    const plain = await attempt(project(), work);
    const p = project();
    p.write({ ".gitattributes": "marked.js -diff\nhidden.js diff=upper\n" });
    p.sh(`for pair in diff.noprefix=true diff.external=false color.ui=always diff.upper.textconv=rev core.abbrev=4; do
      git config \${pair%=*} \${pair#*=}; done`);
    expect((await attempt({ ...p, env: { ...p.env, GIT_DIFF_OPTS: "-u0" } }, work)).diff).toBe(plain.diff);
    expect(plain.diff).toMatch(/\+run\(\).*\+marked\(\).*Binary files \S+ and b\/image.png differ/s);
  });
});

describe("hooks", () => {
  test("a formatter runs in a slot, on the user's branch name, and nothing of theirs is committed", async () => {
    const p = project();
    p.hook(
      ".husky/pre-commit",
      `echo "$PWD $(git branch --show-current)" >> ${p.scratch}/ran; echo junk > hook.log
      for f in $(git diff --cached --name-only); do sed s/task/TASK/ $f > $f.new; mv $f.new $f; git add $f; done`,
    );
    p.hook(".husky/commit-msg", 'printf "\\nChange-Id: 1\\n" >> "$1"');
    p.git("config", "core.hooksPath", ".husky");
    p.write({ "a.txt": lines({ 2: "my task" }) });
    const config = p.read(".git/config");

    await attempt(p, { "a.txt": lines({ 2: "my task", 20: "task" }) });
    expect([p.committed(), p.show("HEAD:a.txt")]).toEqual([["a.txt"], lines({ 20: "TASK" })]);
    expect(p.read("a.txt")).toBe(lines({ 2: "my task", 20: "TASK" }));
    expect(p.git("log", "-1", "--format=%B")).toBe("feat: work\n\nChange-Id: 1");
    const ran = readFileSync(join(p.scratch, "ran"), "utf8");
    expect([ran.includes(p.cwd), ran.includes(" feat/work"), p.read(".git/config")]).toEqual([false, true, config]);
    expect(existsSync(join(p.cwd, "hook.log"))).toBe(false);
  });

  test.each([
    [
      "a tracked folder",
      ".githooks/pre-commit",
      "git add .githooks; git commit -qm hooks; git config core.hooksPath .githooks",
    ],
    ["a link from .git", "scripts/hook", "mkdir -p .git/hooks; ln -s $PWD/scripts/hook .git/hooks/pre-commit"],
  ])(
    "a hook in %s that finds the repository from its own path still works on the slot",
    async (_name, path, install) => {
      const p = project();
      p.hook(
        path,
        'cd "$(dirname "$(realpath "$0")")/.."; echo formatted >> a.txt; sort -u a.txt -o a.txt; git add -u',
      );
      p.sh(install);
      p.write({ "b.txt": "unstaged" });
      await attempt(p, { "a.txt": "task\n" });
      expect([p.committed(), p.read("a.txt"), p.status()[0]]).toEqual([["a.txt"], "formatted\ntask\n", " M b.txt"]);
    },
  );

  test("the hook that runs is the user's, with its helpers, whatever the task did to it", async () => {
    const p = project();
    p.hook(".githooks/pre-commit", ".githooks/helper");
    p.sh("git add .githooks; git commit -qm hooks; git config core.hooksPath .githooks");
    p.hook(".githooks/helper", "echo the user says no; exit 1");
    const result = await attempt(p, "printf '#!/bin/sh\\n' > .githooks/pre-commit; rm .githooks/helper");
    expect(result).toMatchObject({ reason: "hook", log: "the user says no\n" });
  });

  test.each([
    ["stashes and then fails", "git stash -q; exit 1", { reason: "hook" }],
    ["leaves the change in a stash", "git stash -q", { reason: "hook" }],
    ["stashes what is unstaged and puts it back", "git stash -q --keep-index; git stash pop -q", ["a.txt", "b.txt"]],
    ["unstages a file", "git reset -q HEAD -- b.txt", ["a.txt"]],
    ["never settles", "echo 1 >> b.txt; git add b.txt", ["a.txt", "b.txt"]],
    [
      "compares with another branch and a tag",
      "git diff --cached --quiet trunk -- .githooks; git describe --tags",
      ["a.txt", "b.txt"],
    ],
    ["adds everything, the user's notes beside it too", "git add -A", ["a.txt", "b.txt"]],
    [
      "is edited but not committed, and wants nothing unstaged",
      'test -z "$(git status -s | grep -v "^[AMD] ")"',
      ["a.txt", "b.txt"],
    ],
  ])("a hook that %s", async (_name, script, expected) => {
    const p = project();
    p.hook(".githooks/pre-commit", "true");
    p.sh("git add .githooks; git commit -qm hooks; git config core.hooksPath .githooks; git branch trunk; git tag v1");
    p.hook(".githooks/pre-commit", `set -e; ${script}`);
    p.write({ ".githooks/notes.txt": "private" });
    const result = await attempt(p, { "a.txt": "task\n", "b.txt": "task\n" });
    expect(result.ok ? p.committed() : result).toMatchObject(expected);
  });

  test("a hook that is a link out of the checkout runs, with the identity that the checkout has", async () => {
    const p = project();
    p.hook("../dotfiles/commit-msg", 'printf "\\nSigned-off-by: %s\\n" "$(git config user.email)" >> "$1"');
    writeFiles(p.scratch, { "work.config": "[user]\nemail = work@example.com\n" });
    p.sh(`mkdir -p .git/hooks; ln -s ${p.scratch}/dotfiles/commit-msg .git/hooks/; mkfifo .git/hooks/pipe`);
    p.git("config", "--global", `includeIf.gitdir:${p.cwd}/.path`, join(p.scratch, "work.config"));
    await attempt(p, { "a.txt": "task" });
    expect(p.git("log", "-1", "--format=%ae %(trailers)")).toBe("work@example.com Signed-off-by: work@example.com");
  });

  test.each(["pre-commit", "commit-msg"])("a %s hook that refuses is shown, and stops the commit", async (hook) => {
    const p = project();
    p.hook(`.git/hooks/${hook}`, "echo not today >&2; exit 1");
    const before = p.state();
    expect(await attempt(p, { "a.txt": "task" })).toMatchObject({ reason: "hook", hook, log: "not today\n" });
    expect(p.state()).toEqual(before);
  });
});
