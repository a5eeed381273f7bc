import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { commandLine } from "../command-line.js";
import { flowProject, flowRun, MODEL, phase, planned, TASK } from "../flow.js";

const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 100 });

/** A tmux server on a socket in the project's scratch folder, with the host's pane and one more of the user's. */
function tmuxServer(p, rows = 100) {
  const socket = join(p.scratch, "tmux");
  const tmux = (...args) =>
    String(execFileSync("tmux", ["-S", socket, "-f", "/dev/null", ...args], { env: p.env })).trim();
  const host = tmux("new-session", "-d", "-x", "100", "-y", String(rows), "-P", "-F", "#{pane_id}", "cat");
  onTestFinished(() => void tmux("kill-server"));
  const users = tmux("split-window", "-d", "-h", "-P", "-F", "#{pane_id}", "tail -f /dev/null");
  return {
    env: { TMUX: `${socket},${tmux("display-message", "-p", "#{pid}")},0`, TMUX_PANE: host },
    own: [host, users],
    panes: () => tmux("list-panes", "-a", "-F", "#{pane_id}").split("\n").sort(),
    shows: (pane) => tmux("capture-pane", "-p", "-t", pane),
  };
}

/** Starts a quick run whose implementer works until `finish` is called. `working` is the process that drives it. */
async function slowRun(p, env, name) {
  const [script, begun, done] = ["agent.cjs", "begun", "done"].map((file) => join(p.scratch, `${name}-${file}`));
  writeFileSync(
    script,
    `const fs = require("node:fs");
    const { role } = JSON.parse(fs.readFileSync(0, "utf8"));
    if (role === "implementer") {
      fs.writeFileSync(${JSON.stringify(begun)}, "");
      const wait = setInterval(() => {
        if (!fs.existsSync(${JSON.stringify(done)})) return;
        clearInterval(wait);
        fs.writeFileSync("a.txt", "finished");
        console.log(JSON.stringify({ output: { status: "done", summary: "" } }));
      }, 50);
    } else console.log(${JSON.stringify(JSON.stringify(MODEL.explorer))});`,
  );
  const cli = commandLine(p, { env });
  const flags = ["--quick", "--plan-dir", name, "--agent", `command:"${process.execPath}" "${script}"`];
  const { run, cards } = await cli.gatewright("run", "flow", `${TASK} ${name}`, ...flags);
  const working = cli.start("answer", run, cards[0].id, "continue");
  await eventually(() => expect(existsSync(begun)).toBe(true));
  async function kill() {
    working.child.kill("SIGKILL");
    await working.reply;
  }
  return { ...cli, run, working, kill, finish: () => writeFileSync(done, "") };
}

test("each agent's pane follows what it does, as plain text, and an abort closes those that are left", async () => {
  const p = flowProject();
  const { env, own, panes, shows } = tmuxServer(p);
  const ids = ["a", "#{pane_id}; b'"];
  const planner = planned([phase("a"), phase("b", { id: ids[1] })]);
  function implementer({ task, onActivity }) {
    onActivity(`\u001b[2JReading for ${task}`);
    return { fail: "crash" };
  }
  const run = await flowRun({ p, env: { ...p.env, ...env }, model: { planner, implementer } }, "plan approve");
  const screens = () => panes().flatMap((pane) => (own.includes(pane) ? [] : shows(pane)));
  const expected = ids.map((id) => `implementer:${id}\n [2JReading for ${id}`);
  await eventually(() => expect(screens().sort()).toEqual(expected.sort()));
  await run.through("agent-failed abort");
  expect(panes()).toEqual(own);
});

test("after a SIGKILL, only that run's pane is closed", async () => {
  const p = flowProject();
  const { env, own, panes, shows } = tmuxServer(p);
  const other = await slowRun(p, env, "other");
  const staying = panes();
  expect(staying).toHaveLength(own.length + 1);

  const killed = await slowRun(p, env, "killed");
  const [orphan] = panes().filter((pane) => !staying.includes(pane));
  await eventually(() => expect(shows(orphan)).toBe("implementer:task"));
  await killed.kill();
  expect(panes()).toContain(orphan);
  killed.finish();
  const cleaned = await killed.answer(await killed.gatewright("resume", killed.run), "continue");
  expect(cleaned.cards[0].subject.stage).toBe("4.5");
  expect(panes()).toEqual(staying);

  other.finish();
  await other.working.reply;
  expect(panes()).toEqual(own);
});

test.each(["resume", "discard"])("a killed run's pane ends after a %s from outside tmux", async (command) => {
  const p = flowProject();
  const { env, own, panes } = tmuxServer(p);
  const killed = await slowRun(p, env, "killed");
  await killed.kill();
  expect(panes()).toHaveLength(own.length + 1);
  killed.finish();
  await commandLine(p).gatewright(command, killed.run);
  await eventually(() => expect(panes()).toEqual(own));
});

test("with no room for a pane, the work goes on without one", async () => {
  const p = flowProject();
  const { env, own, panes } = tmuxServer(p, 2);
  const run = await slowRun(p, env, "cramped");
  expect(panes()).toEqual(own);
  run.finish();
  expect((await run.working.reply).cards[0].subject.stage).toBe("4");
});
