// An `Engine` of ../steps-process.ts.
import { join } from "node:path";
import {
  Annotation,
  Command,
  DeltaChannel,
  END,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
} from "@langchain/langgraph";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";

export async function open({ steps, entry, folder }) {
  const checkpointer = folder ? SqliteSaver.fromConnString(join(folder, "runs.db")) : new MemorySaver();
  const config = { configurable: { thread_id: "run" }, recursionLimit: steps + 10, durability: "sync" };
  // The first read makes the tables and turns on the write-ahead log, which by default is not synced at each commit.
  await checkpointer.getTuple(config);
  checkpointer.db?.pragma("synchronous = FULL");

  // A DeltaChannel stores only what each step adds. An ordinary channel stores the whole list each time.
  const growing = entry && { entries: () => new DeltaChannel((entries, added) => [...entries, ...added]) };
  const graph = new StateGraph(Annotation.Root({ count: Annotation(), ...growing }))
    .addNode("step", ({ count }) => ({ count: count + 1, ...(entry && { entries: entry(count) }) }))
    .addNode("gate", () => void interrupt("Stop here?"))
    .addEdge(START, "step")
    .addConditionalEdges("step", ({ count }) => (count < steps ? "step" : "gate"))
    .addEdge("gate", END)
    .compile({ checkpointer });

  return {
    start: async () => "__interrupt__" in (await graph.invoke({ count: 0 }, config)),
    async finish() {
      const state = await graph.invoke(new Command({ resume: "stop" }), config);
      return "__interrupt__" in state ? 0 : entry ? state.entries.length : state.count;
    },
    close: () => checkpointer.db?.close(),
  };
}
