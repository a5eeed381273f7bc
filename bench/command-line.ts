import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { criticalPath } from "gatewright/dag";
import { median, type Row, repositoryIn, scratch, time } from "./timing.js";

const BIN = resolve("dist/cli/bin.js");
const SLOTS = 4;

/** A command agent that sleeps for the seconds in its task's id, and writes one file. Every review passes at once. */
const AGENT = `task=$(sed -n 's/^{"role":"implementer","task":"\\([^"]*\\)".*/\\1/p')
if [ -z "$task" ]; then echo '{"output": {"pass": true, "issues": [], "notes": "None."}}'; exit; fi
sleep "\${task##*_}"; mkdir -p out; echo $$ > "out/$task"; echo '{"output": {"status": "done", "summary": ""}}'`;

/** Rows of four tasks, each of which needs two from the row before. They take about `seconds` each. */
function tasksOf(count: number, seconds: number) {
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

export async function benchCommandLine(): Promise<Row[]> {
  using place = scratch();
  const { cwd, env } = repositoryIn(place.folder, 200);
  const node = (...args: string[]) => String(spawnSync(process.execPath, args, { cwd, env }).stdout);
  const gatewright = (...args: string[]) => JSON.parse(node(BIN, ...args, "--json"));
  const [planFile, agentFile] = [join(place.folder, "plan.json"), join(place.folder, "agent.sh")];
  writeFileSync(agentFile, AGENT);

  /** From the first command to the last, with a new process for each of the four cards. */
  const wholeRun = (tasks: ReturnType<typeof tasksOf>) => {
    writeFileSync(planFile, JSON.stringify({ goal: "Sleep", tasks }));
    const flags = ["--plan", planFile, "--agent", `command:sh ${agentFile}`, "--schedule", "eager"];
    return time(() => {
      let view = gatewright("run", "slim-task", ...flags, "--concurrency", String(SLOTS));
      for (const option of ["approve", "approve", "commit", "keep-local"]) {
        view = gatewright("answer", view.run, view.cards[0].id, option);
      }
      if (view.status !== "done") throw new Error(`The run did not finish: ${JSON.stringify(view)}`);
    });
  };

  const instant = (count: number) => median(3, () => wholeRun(tasksOf(count, 0)));
  const rows: Row[] = [
    { work: "A whole run, 1 instant task", ms: await instant(1) },
    { work: "A whole run, 100 instant tasks", ms: await instant(100) },
  ];
  const sleeping = tasksOf(20, 5);
  const work = sleeping.reduce((sum, { estimateMinutes }) => sum + estimateMinutes, 0);
  const bound = Math.max(criticalPath(sleeping).minutes, work / SLOTS) * 60_000;
  const beside = { what: "max(critical path, work / 4)", ms: bound };
  rows.push({ work: "A whole run, 20 tasks of about 5 s", ms: await wholeRun(sleeping), beside });

  const bare = { what: "bare node", ms: await median(9, () => time(() => node("-e", "0"))) };
  rows.push({
    work: "gatewright status, 9 runs",
    ms: await median(9, () => time(() => gatewright("status"))),
    beside: bare,
  });
  return rows;
}
