import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const BIN = resolve("dist/cli/bin.js");

/** Starts Node with only the project's own environment. `ended` gives the exit status and the output. */
export function node(p, args, { env = {}, cwd = p.cwd } = {}) {
  const child = spawn(process.execPath, args, { cwd, env: { ...p.env, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  const ended = Promise.all([once(child, "close"), text(child.stdout)]);
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  return { child, ended: ended.then(([[status], stdout]) => ({ status, stdout, stderr })) };
}

/** Runs the built command with --json, in a new process each time. The reply gains `exit`, the exit status. */
export function commandLine(p, options = {}) {
  const start = (...args) => {
    const { child, ended } = node(p, [BIN, ...args, "--json"], options);
    return { child, reply: ended.then(({ status, stdout }) => ({ exit: status, ...(stdout && JSON.parse(stdout)) })) };
  };
  const gatewright = (...args) => start(...args).reply;
  const answer = (view, option, ...more) => gatewright("answer", view.run, view.cards[0].id, option, ...more);
  return { start, gatewright, answer };
}

/**
 * The flags for a run of `plan` by a command agent. Each task runs its objective as a shell command, and every review
 * passes. `calls` lists the roles and tasks that have been called so far.
 */
export function shellPlan(p, plan) {
  const [file, script, log] = ["plan.json", "agent.cjs", "calls"].map((name) => join(p.scratch, name));
  writeFileSync(file, JSON.stringify(plan));
  writeFileSync(log, "");
  writeFileSync(
    script,
    `const fs = require("node:fs");
    const { role, task } = JSON.parse(fs.readFileSync(0, "utf8"));
    fs.appendFileSync(${JSON.stringify(log)}, (task ?? role) + "\\n");
    if (task) require("node:child_process").execSync(require("./plan.json").tasks.find(({ id }) => id === task).objective);
    console.log(JSON.stringify({ output: task ? { status: "done", summary: "" } : { pass: true, issues: [] } }));`,
  );
  return {
    flags: ["--plan", file, "--agent", `command:"${process.execPath}" "${script}"`],
    calls: () => readFileSync(log, "utf8").split("\n").filter(Boolean),
  };
}
