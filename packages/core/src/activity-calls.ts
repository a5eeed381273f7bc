import type { Activity, ActivityTree } from "./activity.js";
import type { CallRecord, LiveEvent } from "./events.js";
import { addCall, noUsage, type Usage } from "./usage.js";

/** Makes one activity of each agent call, though a live run tells of it twice: as it happens, and with its step. */
export class AgentCalls {
  usage: Usage = noUsage;
  /** The calls heard live, by the key of their unfinished step. */
  readonly #heard = new Map<string, Activity<"agent">[]>();

  constructor(private readonly tree: ActivityTree) {}

  hear(event: LiveEvent): void {
    const { key, role, task } = event;
    const announced = event.type === "agent-started";
    const heard = this.#heard.get(key) ?? [];
    // A call made on a worker may only be heard of once it is over, and its step says how long it took.
    if (heard.length === 0 && !announced) return;
    const same = announced ? [] : heard.filter((call) => call.name === role && call.task === task);
    const running = same.find((earlier) => this.tree.open.has(earlier));
    // A retry or a repair is not announced. It began when the conversation before it ended.
    const call: Activity<"agent"> =
      running ?? this.tree.begin(key, role, { kind: "agent", task }, same.at(-1)?.endedAt);
    if (!running) this.#heard.set(key, [...heard, call]);
    if (event.type === "agent-acted") call.doing = event.text;
    if (event.type === "agent-finished") this.#count(call, { role, task, usage: event.usage, failure: event.failure });
  }

  /** Takes a step's record. A call that was not heard live is given the whole of its step's time. */
  settle(key: string, calls: readonly CallRecord[], ms: number): void {
    const heard = this.#heard.get(key);
    this.#heard.delete(key);
    for (const call of heard ?? []) this.tree.end(call, "stopped");
    for (const call of heard ? [] : calls) {
      this.#count(this.tree.begin(key, call.role, { kind: "agent", task: call.task }, this.tree.now - ms), call);
    }
  }

  stop(): void {
    for (const key of this.#heard.keys()) this.settle(key, [], 0);
  }

  #count(activity: Activity<"agent">, call: CallRecord): void {
    activity.call = call;
    this.usage = addCall(this.usage, call.usage);
    this.tree.end(activity, call.failure === undefined ? "done" : call.failure === "stopped" ? "stopped" : "failed");
  }
}
