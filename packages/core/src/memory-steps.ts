import { randomBytes } from "node:crypto";
import { FORMAT } from "./events.js";
import { Frame } from "./frame.js";
import { Journal } from "./journal.js";
import { initialState } from "./run-state.js";
import { type Host, Session } from "./session.js";
import { sessionSteps } from "./session-steps.js";
import type { Steps } from "./steps.js";

/**
 * `Steps` with no run around them, for using a block, the scheduler or the fix loop on its own. Nothing is stored, so
 * nothing can wait: a gate that no `ask` answers throws `unanswered`.
 */
export function memorySteps(host: Host = {}): Steps {
  const state = initialState({ type: "run-started", seq: 0, at: Date.now(), format: FORMAT, workflow: "", version: 0 });
  const journal = new Journal(`memory-${randomBytes(6).toString("hex")}`, state, { async append() {} }, host.onEvent);
  const inbox = new Map<string, unknown>();
  const store = {
    inbox: async () => inbox,
    post: async (_run: string, key: string, message: unknown) => !inbox.has(key) && inbox.set(key, message).has(key),
  };
  return sessionSteps(new Session(journal, host, { store }), new Frame("", undefined, { signal: host.signal }));
}
