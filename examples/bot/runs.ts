import { setMaxListeners } from "node:events";
import { setTimeout } from "node:timers/promises";
import type { Host, RunView, Store } from "gatewright";
import { answer, cancel, describeError, listRuns, readMemos, readRun, resume, run } from "gatewright";
import { describeKeptWork, isLanding, slimTask } from "gatewright/workflows";
import { z } from "zod";
import { Refusal } from "./refusal.js";

/** The caller chooses the id, so that sending a request again is safe. */
export const requestSchema = z.strictObject({
  id: z.string(),
  task: z.string().trim().min(1),
  from: z.string().regex(/^[^\s\0]{1,250}$/, "Give a branch, a tag or a commit"),
});

/** Stored with each run. It also tells the bot's runs from the command line's, which the bot leaves alone. */
const metaSchema = z.object({ bot: z.object({ task: z.string(), from: z.string(), startedBy: z.string() }) });
const requestIn = ({ meta }: RunView) => metaSchema.safeParse(meta).data?.bot;

/** Drives runs in the background. All that matters is in the store, so the process may die at any moment. */
export class Runs {
  readonly #store: Store;
  readonly #host: Host & { store: Store };
  readonly #stopping = new AbortController();
  /** Each piece of background work, with the id of its run. */
  readonly #work = new Map<Promise<unknown>, string>();

  constructor(store: Store, host: Host) {
    this.#store = store;
    this.#host = { ...host, store, signal: this.#stopping.signal };
    setMaxListeners(0, this.#stopping.signal);
  }

  /** Starts a run, or joins the one that this same request started. Resolves once the run is stored. */
  async start({ id, task, from }: z.infer<typeof requestSchema>, startedBy: string) {
    if (!(await this.#store.read(id))) {
      const meta = { bot: { task, from, startedBy } };
      // A run's first event comes once it is stored. One that is refused has no events, and rejects.
      await new Promise((onEvent, reject) => {
        const running = run(slimTask, { ...this.#host, id, input: { task, from }, meta, onEvent });
        this.#inBackground(id, running);
        running.then(onEvent, reject);
      });
    }
    // Compared afterwards, since two requests may race for one id, and `run` joins whatever the input.
    const stored = requestIn(await readRun(this.#store, id));
    if (stored?.task === task && stored.from === from) return this.show(id);
    throw new Refusal("id-taken", `Run ${id} was started by a different request. Choose another id.`);
  }

  async show(id: string) {
    const driven = [...this.#work.values()].includes(id);
    const view = await readRun(this.#store, id);
    const request = requestIn(view);
    if (!request) throw new Refusal("unknown-run", `Run ${id} was not started by the bot.`);
    const { meta: _, ...shown } = { ...view, request };
    if (shown.status === "aborted") return { ...shown, keptWork: describeKeptWork(await readMemos(this.#store, id)) };
    // Until its driver has taken the lease, a run that was just answered reads as `interrupted`.
    return driven && shown.status !== "done" ? { ...shown, status: "running" as const, error: undefined } : shown;
  }

  async list() {
    return Promise.all((await listRuns(this.#store)).filter(requestIn).map((view) => this.show(view.run)));
  }

  async answer(id: string, choice: { card: string; option: string; text?: string }, name: string) {
    await this.show(id);
    await answer(this.#store, { ...choice, run: id, by: { kind: "person", name } });
    return this.#drive(id);
  }

  /** Goes on with a failed run. Only a person asks for this, since the same fault would come back at every start. */
  async retry(id: string) {
    await this.show(id);
    return this.#drive(id);
  }

  /** Resolves once the run's agents have stopped. Its work is kept. */
  async cancel(id: string, name: string) {
    const { status } = await this.show(id);
    if (status !== "aborted" && isLanding(await readMemos(this.#store, id))) {
      throw new Refusal("run-busy", `Run ${id} is landing its commit. Let it finish, or retry it if it has failed.`);
    }
    await cancel(this.#store, id, { reason: `Cancelled by ${name}.` });
    return this.show(id);
  }

  /** Goes on with what an earlier process left: runs that it was driving, and answers that it had only recorded. */
  async takeUp(): Promise<void> {
    const whenFree = async (id: string) => {
      // That process may still be stopping its agents.
      while (await this.#store.isLeased(id)) await setTimeout(200, undefined, { signal: this.#stopping.signal });
      if ((await readRun(this.#store, id)).status === "interrupted") await resume(slimTask, { ...this.#host, id });
    };
    for (const { run: id, status } of (await listRuns(this.#store)).filter(requestIn)) {
      if (status === "interrupted" || status === "running") this.#inBackground(id, whenFree(id));
    }
  }

  /** Stops every agent and check, and resolves once each run has journaled where it stopped. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    while (this.#work.size > 0) await Promise.all(this.#work.keys());
  }

  /** Safe while the run is live: `resume` then only reads it, and its driver collects any answer. */
  #drive(id: string) {
    this.#inBackground(id, resume(slimTask, { ...this.#host, id }));
    return this.show(id);
  }

  #inBackground(id: string, work: Promise<unknown>): void {
    const settled: Promise<unknown> = work
      .catch((error: unknown) => console.error(JSON.stringify({ run: id, error: describeError(error) })))
      .finally(() => this.#work.delete(settled));
    this.#work.set(settled, id);
  }
}
