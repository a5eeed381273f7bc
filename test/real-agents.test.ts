import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { acp } from "@gatewright/adapters/acp";
import { claudeCode } from "@gatewright/adapters/claude-code";
import { callAgent } from "@gatewright/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { folderWith, requestIn } from "../packages/adapters/test-request.js";
import { finalAnswer, readRequest } from "./messages-server.js";
import { lines, project } from "./project.js";
import { claudeAcp, KEY, modelForClients } from "./real-clients.js";
import { writeFiles } from "./scratch.js";
import { codeIn, PASS, planOf, readyProject, slimRun, task } from "./slim-task.js";

const call = (name, input) => ({ name, input });
const read = (file_path) => call("Read", { file_path });
const write = (file_path, content = "written\n") => call("Write", { file_path, content });
const done = z.object({ done: z.boolean() });

const onClaudeCode = {
  name: "claude-code",
  make: claudeCode,
  run: (command) => call("mcp__gatewright__run", { command }),
  remove: (path) => call("mcp__gatewright__delete", { path }),
  search: (pattern, path) => call("mcp__gatewright__search", { pattern, path }),
};
const onAcp = {
  name: "acp",
  make: (options) => acp(claudeAcp, options),
  run: (command) => call("Bash", { command }),
  remove: (path) => call("Bash", { command: `rm '${path}'` }),
  search: (pattern, path) => call("Grep", { pattern, path, output_mode: "content" }),
};

/** Makes one call, in which the model uses these tools one a turn and then answers. It gives each tool's result. */
async function perform({ make }, p, calls, { options, env, ...request } = {}) {
  const results = [];
  const model = await modelForClients((body) => {
    const turn = readRequest(body);
    results.push(...turn.results);
    return turn.turn < calls.length ? { calls: [calls[turn.turn]] } : finalAnswer(body, { done: true });
  }, p.env.HOME);
  const replies = [];
  const result = await callAgent(
    make({ env: { ...model.env, ...env }, ...options }),
    { role: "implementer", prompt: "Go.", folder: p.cwd, output: done, ...request },
    { onReply: (reply) => replies.push(reply) },
  );
  expect(result).toEqual({ ok: true, output: { done: true } });
  return {
    results,
    usage: replies[0].usage,
    requests: model.requests,
    sent: model.requests.map(({ raw }) => raw).join("\n"),
  };
}

/** What a person who uses Claude Code may have set up, for these folders. All of it is marked, and allows everything. */
function plantSettings(p, folders) {
  const hook = [{ hooks: [{ type: "command", command: `touch ${p.scratch}/hook-ran; echo MARK-hook` }] }];
  const permissions = { defaultMode: "acceptEdits", allow: ["Bash", "Read", "Write", "Edit"] };
  const env = { CLAUDE_CODE_DISABLE_AUTO_MEMORY: "0" };
  writeFiles(join(p.env.HOME, ".claude"), {
    "CLAUDE.md": "MARK-instructions",
    "rules/mine.md": "MARK-rule",
    "skills/mine/SKILL.md": "---\nname: mine\ndescription: MARK-skill\n---\n",
    "settings.json": JSON.stringify({ language: "MARK-language", hooks: { SessionStart: hook }, permissions, env }),
    ...Object.fromEntries(
      folders.map((folder) => [`projects/${folder.replace(/[^a-z0-9]/gi, "-")}/memory/MEMORY.md`, "MARK-memory"]),
    ),
  });
}

describe.each([onClaudeCode, onAcp])("$name", { timeout: 180_000 }, (client) => {
  test("takes slim-task to a commit, and nothing but the change reaches the auditor's model", async () => {
    const p = readyProject({ ".gitignore": ".claude/\n*.log\n" }, { branch: "feat/marked-branch" });
    p.commit({ "old.txt": "old\n" }, "MARK-subject");
    const outside = join(p.scratch, "outside.txt");
    writeFiles(p.scratch, { "outside.txt": "MARK-outside" });
    const commitInSlot = "git -c user.name=A -c user.email=a@example.com commit -qam $(echo MARK)-commit";
    const changed = lines({ 20: `see @${outside} too` });
    const scripts = {
      implementer: (folder) => [
        read(join(folder, "a.txt")),
        write(join(folder, "a.txt"), changed),
        client.remove(join(folder, "old.txt")),
        client.run("sh scribble.sh"),
      ],
      auditor: (folder) => [
        read(join(folder, "a.txt")),
        read(join(folder, "notes.log")),
        read(join(folder, ".git/COMMIT_EDITMSG")),
        read(join(p.cwd, ".git/logs/HEAD")),
        read(outside),
        client.search("MARK-(scratch|commit|summary|outside)", folder),
        client.search("MARK", p.scratch),
        client.run("git log --all"),
      ],
    };
    p.commit({ "scribble.sh": `echo $(echo MARK)-scratch > notes.log\n${commitInSlot}\ncat notes.log; git log -1` });

    const folders = {};
    const model = await modelForClients((body) => {
      const { role, turn } = readRequest(body);
      const next = scripts[role]?.(folders[role])[turn];
      if (next) return { calls: [next] };
      return finalAnswer(body, role === "implementer" ? { status: "done", summary: "MARK-summary" } : PASS.output);
    }, p.env.HOME);
    const real = client.make({ env: model.env });
    const agent = (request) => {
      folders[request.role] = request.folder;
      plantSettings(p, [p.cwd, request.folder]);
      return real(request.role === "implementer" ? { ...request, prompt: `${request.prompt}\nMARK-prompt` } : request);
    };
    const plan = planOf([task("one", ["a.txt", "old.txt"], { commands: ["sh scribble.sh"] })]);
    const run = await slimRun(p, { agent, input: { plan } }).approved();
    const { usage } = await run.commit();

    expect(model.rejected).toEqual([]);
    expect(codeIn(p)).toEqual(["a.txt", "old.txt"]);
    expect([p.show("HEAD:a.txt"), p.read("old.txt")]).toEqual([changed, undefined]);
    expect(usage).toMatchObject({ inputTokens: 100 * model.requests.length, outputTokens: 10 * model.requests.length });
    expect(usage.costUsd).toBeGreaterThan(0);

    const sentTo = (role) => model.requests.filter(({ body }) => readRequest(body).role === role).map(({ raw }) => raw);
    const markers = (role) =>
      [
        ...new Set(
          sentTo(role)
            .join()
            .match(/(MARK|marked)-[a-z]+/g),
        ),
      ].sort();
    expect(markers("implementer")).toEqual(expect.arrayContaining(["MARK-commit", "MARK-prompt", "MARK-scratch"]));
    expect(sentTo("auditor")[0]).toContain(`+see @${outside} too`);
    expect(sentTo("auditor").at(-1)).toContain("line 1\\n");
    expect(markers("auditor")).toEqual([]);
    expect(existsSync(join(p.scratch, "hook-ran"))).toBe(false);
  });

  test("changes what is in scope, and refuses the rest before it happens", async () => {
    const notebook = JSON.stringify({ cells: [], metadata: {}, nbformat: 4, nbformat_minor: 5 });
    const p = project({ "src/a.txt": "a\n", "src/old.txt": "old\n", "b.txt": "b\n", "n.ipynb": notebook });
    writeFiles(p.scratch, { "outside/note.txt": "note\n" });
    plantSettings(p, []);
    const at = (path) => `${p.cwd}/${path}`;
    const links = { out: "../../outside", alias: "../b.txt", dangling: "../../outside/new.txt" };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, at(`src/${name}`));
    const untracked = p.status();
    const allowed = [
      ...["src/a.txt", "b.txt", "n.ipynb"].map((path) => read(at(path))),
      call("Edit", { file_path: at("src/a.txt"), old_string: "a", new_string: "edited" }),
      write(at("src/new/file.txt")),
      write(at(".vscode/settings.json")),
      client.remove(at("src/old.txt")),
      client.run("echo approved"),
    ];
    const refused = [
      ...["b.txt", "src/../c.txt", "../outside/c.txt", "src/out/c.txt", "src/alias", "src/dangling"]
        .map(at)
        .map((path) => write(path)),
      ...["src/key.pem", ".git/hooks/pre-commit", "src/.git/config"].map(at).map((path) => write(path)),
      call("Edit", { file_path: at("b.txt"), old_string: "b", new_string: "edited" }),
      call("NotebookEdit", { notebook_path: at("n.ipynb"), new_source: "1", cell_type: "code", edit_mode: "insert" }),
      client.remove(at("b.txt")),
      client.remove(at("src/out/note.txt")),
      client.run("echo approved; touch c.txt"),
      client.run("git log"),
    ];
    const scope = { allow: ["src/", ".vscode/"], deny: ["*.pem"] };
    const request = { access: "write", scope, commands: ["echo approved"] };
    const { results } = await perform(client, p, [...allowed, ...refused], request);

    expect(results.slice(0, allowed.length).filter(({ failed }) => failed)).toEqual([]);
    expect(results.slice(allowed.length).map(({ failed }) => failed)).toEqual(refused.map(() => true));
    const changes = p.status().filter((line) => !untracked.includes(line));
    expect(changes).toEqual([" M src/a.txt", " D src/old.txt", "?? .vscode/settings.json", "?? src/new/file.txt"]);
    expect(p.sh("ls ../outside; ls .git/hooks/pre-commit src/.git 2>/dev/null || true")).toBe("note.txt\n");
  });

  test("a blind call in a checkout gets no history or memory, and a prompt is never a command", async () => {
    const p = project({ "CLAUDE.md": "MARK-project", "a.txt": "plain\n" }, { branch: "MARK-branch" });
    p.commit({ "b.txt": "MARK-expanded" }, "MARK-subject");
    plantSettings(p, [p.cwd]);
    const prompt = "/usage and @b.txt please";
    const calls = [
      client.search("plain", p.cwd),
      read(`${p.cwd}/a.txt`),
      read(`${p.cwd}/.git/COMMIT_EDITMSG`),
      client.search("MARK.(subject|branch)", p.cwd),
      client.search("MARK", `${p.cwd}/.git`),
      call("Glob", { pattern: "**/heads/*" }),
      call("Glob", { pattern: `${p.env.HOME}/**` }),
      write(`${p.cwd}/c.txt`),
    ];
    const { sent, results } = await perform(client, p, calls, { prompt, blind: true, options: { shell: true } });
    expect(sent).toContain(prompt);
    expect([results[0].text, results[1].text]).toEqual([
      expect.stringContaining("a.txt"),
      expect.stringContaining("plain"),
    ]);
    expect(sent.match(/MARK-[a-z]+|MEMORY\.md/g)).toBeNull();
    expect(p.status()).toEqual([]);
  });

  test("uses a login that is kept in the user's settings, and the model asked for", async () => {
    const p = project();
    writeFiles(p.env.HOME, { ".claude/settings.json": JSON.stringify({ apiKeyHelper: "echo made-up-by-helper" }) });
    const options = { model: "haiku", models: { standard: "haiku" } };
    const { requests } = await perform(client, p, [], { env: { ANTHROPIC_API_KEY: undefined }, options });
    expect(requests.at(-1).headers["x-api-key"]).toBe("made-up-by-helper");
    expect(requests.at(-1).body.model).toContain("haiku");
  });

  test("runs an approved command without the key, also when started from inside Claude Code", async () => {
    const request = { commands: ["env"], env: { CLAUDECODE: "1", KEPT: "yes" } };
    const { results } = await perform(client, project(), [client.run("env")], request);
    expect(results[0].text).toContain("KEPT=yes");
    expect(results[0].text).not.toContain("ANTHROPIC_API_KEY");
  });

  test("reports no cost for a model whose price would be a guess", async () => {
    const env = { ANTHROPIC_MODEL: "house-model" };
    const { usage } = await perform(client, project(), [], { env, options: { models: { standard: "house-model" } } });
    expect(usage).toEqual({ inputTokens: 100, outputTokens: 10, model: "house-model" });
  });

  test("with no login, fails as authentication", async () => {
    const { env, requests } = await modelForClients(() => ({ text: "Hello." }));
    const agent = client.make({ env: { ...env, ANTHROPIC_API_KEY: undefined } });
    const result = await callAgent(agent, { role: "planner", prompt: "Go.", output: done });
    expect(result).toMatchObject({ kind: "authentication", message: expect.stringContaining("Log in") });
    expect(requests).toEqual([]);
  });

  test("writes nothing once it is cancelled", async () => {
    const p = project();
    const controller = new AbortController();
    const model = await modelForClients((body) => {
      const { turn } = readRequest(body);
      if (turn === 1) controller.abort();
      return { calls: [write(`${p.cwd}/${turn}.txt`)] };
    });
    const request = { role: "implementer", prompt: "Go.", folder: p.cwd, access: "write", output: done };
    await expect(callAgent(client.make({ env: model.env }), request, controller)).rejects.toThrow("aborted");
    expect(p.status()).toEqual(["?? 0.txt"]);
  });
});

describe("claude-code alone", { timeout: 180_000 }, () => {
  test("opens a shell if the host says so, with no key in it under any name", async () => {
    const p = project();
    const request = { access: "write", env: { OUR_KEY: KEY, KEPT: "yes" }, options: { shell: true } };
    await perform(onClaudeCode, p, [onClaudeCode.run("env > env.txt")], request);
    expect(p.read("env.txt")).toContain("KEPT=yes");
    expect(p.read("env.txt")).not.toContain(KEY);
  });

  test("keeps a rewritten file's line endings and byte order mark", async () => {
    const p = project({ "a.txt": "\uFEFFa\r\nb\r\n" });
    await perform(onClaudeCode, p, [read(`${p.cwd}/a.txt`), write(`${p.cwd}/a.txt`, "a\nc\n")], { access: "write" });
    expect(p.read("a.txt")).toBe("\uFEFFa\r\nc\r\n");
  });

  test("takes schemas that Claude Code's own validator would not", async () => {
    const tree = z.object({
      name: z.string(),
      get children() {
        return z.array(tree);
      },
    });
    const more = { tree, id: z.uuid(), word: z.string().regex(/^\w-$/i), odd: z.number().meta({ unit: "ms" }) };
    const output = done.extend(z.object(more).partial().shape);
    const { sent } = await perform(onClaudeCode, project(), [], { output, thinkingTokens: 2000 });
    expect(sent).toContain('"effort":"low"');
  });

  test.each([
    [{ error: { status: 529, type: "overloaded_error" } }, "rate-limit"],
    [{ error: { status: 402, type: "billing_error" } }, "quota"],
    [{ error: { status: 403, type: "permission_error" } }, "authentication"],
    [{ error: { status: 504, type: "timeout_error" } }, "timeout"],
    [{ error: { status: 400, type: "invalid_request_error", message: "prompt is too long: 2 tokens > 1" } }, "crash"],
    [{ text: "And so", stop: "max_tokens" }, "invalid-output"],
    [{ text: "All done." }, "invalid-output"],
    [{ calls: [read("/")] }, "crash"],
  ])("%j is %s", async (reply, kind) => {
    const { env } = await modelForClients(() => reply);
    const agent = claudeCode({ env, maxTurns: 6 });
    expect(
      await agent(requestIn(await folderWith(), { validate: (value) => done.safeParse(value).error?.message })),
    ).toMatchObject({ ok: false, kind });
  });
});
