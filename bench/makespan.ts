import { setImmediate } from "node:timers/promises";
import { criticalPath, type GraphTask, readPlan, schedule } from "gatewright/dag";
import { type Row, seededRandom } from "./timing.js";

const SLOTS = 4;
const PLANS = 38;
const DRAWS = 200;

type Estimated = GraphTask & { estimateMinutes: number };
type Drawn = Estimated & { minutes: number };

/** The minutes that no schedule can beat, if the estimates are exact. */
export function lowerBound(tasks: Estimated[], slots: number): number {
  const work = tasks.reduce((sum, { estimateMinutes }) => sum + estimateMinutes, 0);
  return Math.max(criticalPath(tasks).minutes, work / slots);
}

/** The mean time to finish a plan, as a multiple of its lower bound. With no files, the plans are generated. */
export async function benchMakespan(files: string[]): Promise<Row[]> {
  const random = seededRandom();
  const given = await Promise.all(files.map(async (file) => (await readPlan(file)).tasks));
  const plans = given.length > 0 ? given : Array.from({ length: PLANS }, () => generatePlan(random));
  const logNormal = (sigma: number) =>
    Math.exp(sigma * Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random()));

  const sums = { eager: 0, layers: 0 };
  for (const plan of plans) {
    for (let draw = 0; draw < DRAWS; draw++) {
      // The scheduler sees only the estimate, which is off from what the task really takes.
      const tasks = plan.map(({ id, dependsOn }) => {
        const minutes = 5 * logNormal(0.8);
        return { id, dependsOn, minutes, estimateMinutes: minutes * logNormal(0.5) };
      });
      const exact = tasks.map((task) => ({ ...task, estimateMinutes: task.minutes }));
      const bound = lowerBound(exact, SLOTS);
      for (const mode of ["eager", "layers"] as const) sums[mode] += (await simulate(tasks, mode)) / bound;
    }
  }
  const row = (mode: keyof typeof sums) => ({
    work: `Finish ${plans.length} ${given.length > 0 ? "given" : "generated"} plans, ${mode}, simulated`,
    value: (100 * sums[mode]) / (plans.length * DRAWS),
    unit: "%",
    beside: { what: `max(critical path, work / ${SLOTS})`, value: 100 },
  });
  return [{ ...row("eager"), atMost: 1.02 }, row("layers")];
}

/** Runs the real scheduler on a clock that jumps to the next task's end once the scheduler has started all that it will. */
async function simulate(tasks: Drawn[], mode: "eager" | "layers"): Promise<number> {
  let now = 0;
  const running: { end: number; finish: () => void }[] = [];
  const work = ({ minutes }: Drawn) => new Promise<void>((finish) => running.push({ end: now + minutes, finish }));
  const finished = schedule(tasks, work, { mode, concurrency: SLOTS });
  for (const _ of tasks) {
    await setImmediate();
    const next = running.sort((a, b) => a.end - b.end).shift();
    if (!next) throw new Error("The scheduler was idle with tasks left.");
    now = next.end;
    next.finish();
  }
  await finished;
  return now;
}

/** Shaped like the plans that people write: 4 to 31 tasks in about 8 layers, most of them narrow and a few wide. */
function generatePlan(random: () => number): GraphTask[] {
  const below = (limit: number) => Math.floor(random() * limit);
  const size = 4 + below(28);
  const tasks: GraphTask[] = [];
  let before: GraphTask[] = [];
  while (tasks.length < size) {
    const width = Math.min(Math.ceil(-2 * Math.log(random())), size - tasks.length);
    before = Array.from({ length: width }, (_, index) => {
      // One from the layer before, and up to two from anywhere earlier.
      const needed = [before, tasks, tasks]
        .slice(0, 1 + below(3))
        .flatMap((from) => from[below(from.length)]?.id ?? []);
      return { id: `task-${tasks.length + index}`, dependsOn: [...new Set(needed)] };
    });
    tasks.push(...before);
  }
  return tasks;
}
