import { createRequire } from "node:module";
import { type GraphTask, schedule } from "gatewright/dag";
import { installPeers, PEERS } from "./install-peers.js";
import { compare, meanOfTen, type Row, seededRandom, time } from "./timing.js";

const LAYER_WIDTH = 100;
const DEPENDENCIES = 3;
const CONCURRENCY = 4;

/** The time to check a graph and run its no-op tasks, longest remaining path first, beside p-graph. */
export async function benchScheduler(): Promise<Row[]> {
  installPeers();
  const { PGraph } = createRequire(`${PEERS}/`)("p-graph");
  const [tasks, tenfold] = [layeredGraph(10_000), layeredGraph(100_000)];
  // p-graph adds up priorities along each path, so equal ones give the same order as ours.
  const nodes = new Map(tasks.map(({ id }) => [id, { priority: 1 }]));
  const edges = tasks.flatMap(({ id, dependsOn = [] }) => dependsOn.map((before) => [before, id]));

  const ours = (graph: GraphTask[]) => () =>
    timeAll(graph, (run) => schedule(graph, run, { concurrency: CONCURRENCY }));
  const theirs = () => timeAll(tasks, (run) => new PGraph(nodes, edges).run({ run, concurrency: CONCURRENCY }));
  return [
    {
      work: "Schedule 10,000 no-op tasks",
      ...(await compare(15, { ours: ours(tasks), what: "p-graph", theirs })),
      atMost: 0.5,
    },
    {
      work: "Schedule 100,000 no-op tasks",
      ...(await compare(5, { ours: ours(tenfold), what: "10,000", theirs: () => meanOfTen(ours(tasks)) })),
      atMost: 12,
    },
  ];
}

async function timeAll(tasks: GraphTask[], runAll: (run: () => Promise<void>) => Promise<unknown>): Promise<number> {
  let ran = 0;
  const ms = await time(() => runAll(async () => void ran++));
  if (ran !== tasks.length) throw new Error("The scheduler left tasks undone.");
  return ms;
}

/** Each task depends on a few in the layer before its own, picked the same way every time. */
function layeredGraph(size: number): GraphTask[] {
  const random = seededRandom();
  const pick = () => Math.floor(random() * LAYER_WIDTH);
  return Array.from({ length: size }, (_, index) => {
    const layerBefore = index - (index % LAYER_WIDTH) - LAYER_WIDTH;
    const picks = layerBefore < 0 ? [] : Array.from({ length: DEPENDENCIES }, pick);
    return { id: `task-${index}`, dependsOn: [...new Set(picks)].map((offset) => `task-${layerBefore + offset}`) };
  });
}
