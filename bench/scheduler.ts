import { type GraphTask, schedule } from "gatewright/dag";
import { median, type Row } from "./timing.js";

const SIZES = [1_000, 10_000, 100_000];
const LAYER_WIDTH = 100;
const DEPENDENCIES = 3;

/** The median time to validate and run no-op tasks, 4 at a time. */
export async function benchScheduler(): Promise<Row[]> {
  const rows = [];
  for (const size of SIZES) {
    const tasks = layeredGraph(size);
    rows.push({
      work: `Schedule ${size.toLocaleString("en")} no-op tasks`,
      ms: await median(9, () => timeOnce(tasks)),
    });
  }
  return rows;
}

async function timeOnce(tasks: readonly GraphTask[]): Promise<number> {
  const start = performance.now();
  const { ok, outcomes } = await schedule(tasks, async () => {});
  const ms = performance.now() - start;
  if (!ok || outcomes.size !== tasks.length) throw new Error("The scheduler left tasks undone.");
  return ms;
}

/** Each task depends on a few in the layer before its own, picked the same way every time. */
function layeredGraph(size: number): GraphTask[] {
  let seed = 1;
  const pick = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % LAYER_WIDTH;
  };
  return Array.from({ length: size }, (_, index) => {
    const layerBefore = index - (index % LAYER_WIDTH) - LAYER_WIDTH;
    const picks = layerBefore < 0 ? [] : Array.from({ length: DEPENDENCIES }, pick);
    return { id: `task-${index}`, dependsOn: [...new Set(picks)].map((offset) => `task-${layerBefore + offset}`) };
  });
}
