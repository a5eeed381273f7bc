import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { repositoryIn, time } from "./timing.js";

const BIN = resolve("dist/cli/bin.js");

/** How many tasks run at once. */
export const SLOTS = 4;

/** A command agent that sleeps for the seconds in its task's id, and writes one file. Every review passes at once. */
const AGENT = `task=$(sed -n 's/^{"role":"implementer","task":"\\([^"]*\\)".*/\\1/p')
if [ -z "$task" ]; then echo '{"output": {"pass": true, "issues": [], "notes": "None."}}'; exit; fi
sleep "\${task##*_}"; mkdir -p out; echo $$ > "out/$task"; echo '{"output": {"status": "done", "summary": ""}}'`;

/** Rows of four tasks, each of which needs two from the row before. They take about `seconds` each. */
export function tasksOf(count: number, seconds: number) {
  const length = (index: number) => Math.round(seconds * (8 + ((index * 7) % 5)) * 10) / 100;
  const id = (index: number) => `t${index}_${length(index)}`;
  return Array.from({ length: count }, (_, index) => ({
    id: id(index),
    objective: "Sleep, then write a file",
    files: [`out/${id(index)}`],
    dependsOn: index < 4 ? [] : [id(index - 4), id(index - (index % 4) - 4 + ((index + 1) % 4))],
    estimateMinutes: length(index) / 60,
  }));
}

/** The built command, in a new repository of 200 files under `folder`. Every process gets `nodeFlags`. */
export function commandLineIn(folder: string, nodeFlags: string[] = []) {
  const { cwd, env } = repositoryIn(folder, 200);
  const node = (...args: string[]) =>
    String(spawnSync(process.execPath, [...nodeFlags, ...args], { cwd, env, maxBuffer: 2 ** 28 }).stdout);
  const gatewright = (...args: string[]) => JSON.parse(node(BIN, ...args, "--json"));
  const [planFile, agentFile] = [join(folder, "plan.json"), join(folder, "agent.sh")];
  writeFileSync(agentFile, AGENT);

  /** The time from the first command to the last, with a new process for each of the four cards. */
  const wholeRun = (tasks: ReturnType<typeof tasksOf>) => {
    writeFileSync(planFile, JSON.stringify({ goal: "Sleep", tasks }));
    const flags = ["--plan", planFile, "--agent", `command:sh ${agentFile}`, "--schedule", "eager"];
    return time(() => {
      let view = gatewright("run", "slim-task", ...flags, "--concurrency", String(SLOTS));
      for (const option of ["approve", "approve", "commit", "keep-local"]) {
        if (view.status === "waiting") view = gatewright("answer", view.run, view.cards[0].id, option);
      }
      if (view.status !== "done") throw new Error(`The run did not finish: ${JSON.stringify(view).slice(0, 2000)}`);
    });
  };
  return { node, gatewright, wholeRun };
}
