import type { Card, Choice } from "./card.js";
import type { CallRecord } from "./events.js";

/** What an activity is, and what is known of that kind alone. */
type Subject =
  | { kind: "phase"; visit: number }
  | { kind: "task" }
  /** `round` is null for one that is not counted. `report` is the data of the note that ended it. */
  | { kind: "audit"; round: number | null; limit: number; report?: unknown }
  /** One conversation. `doing` is the latest thing that a live agent said it did, and `call` comes at its end. */
  | { kind: "agent"; task?: string; doing?: string; call?: CallRecord }
  | { kind: "card"; card: Card; answer?: Choice };

interface Common {
  key: string;
  /** A phase's name, a task's id, an agent's role or a card's kind. */
  name: string;
  /** The phase, task or audit that it happens in. */
  parent?: Activity;
  startedAt: number;
  endedAt?: number;
  /** `waiting` is a card that is open, or a task or audit that has one. `stopped` ended without finishing. */
  state: "running" | "waiting" | "done" | "failed" | "stopped";
}

/** Something in a run that takes time. */
export type Activity<Kind extends Subject["kind"] = Subject["kind"]> = Extract<Subject, { kind: Kind }> & Common;

/** The key of the scope that a key lies directly in. */
export const scopeOfKey = (key: string) => key.slice(0, Math.max(key.lastIndexOf("/"), 0));

/** The entry for the innermost scope around a key that has one. */
export function innermost<T>(byScope: ReadonlyMap<string, T>, key: string): T | undefined {
  for (let scope = scopeOfKey(key); scope !== ""; scope = scopeOfKey(scope)) {
    const found = byScope.get(scope);
    if (found) return found;
  }
  return undefined;
}

/** Activities, each inside the one whose key its own lies under. They begin and end at `now`. */
export class ActivityTree {
  now = 0;
  readonly all: Activity[] = [];
  readonly open = new Set<Activity>();
  readonly #scopes = new Map<string, Activity>();

  around(key: string): Activity | undefined {
    return innermost(this.#scopes, key);
  }

  begin<S extends Subject>(key: string, name: string, subject: S, startedAt = this.now): S & Common {
    const activity: S & Common = { ...subject, key, name, parent: this.around(key), startedAt, state: "running" };
    this.all.push(activity);
    this.open.add(activity);
    return activity;
  }

  /** Begins an activity that holds whatever has a key under its own. */
  beginScope<S extends Subject>(key: string, name: string, subject: S): S & Common {
    const activity = this.begin(key, name, subject);
    // A host may write its notes straight into a phase, whose scope then stays the phase's.
    const owner = this.#scopes.get(key);
    if (owner) activity.parent = owner;
    else this.#scopes.set(key, activity);
    return activity;
  }

  /** Ends an activity if it is open, and stops what is open inside it. */
  end(activity: Activity | undefined, state: "done" | "failed" | "stopped"): void {
    if (!activity || !this.open.delete(activity)) return;
    if (this.#scopes.get(activity.key) === activity) {
      for (const inner of this.open) if (inner.parent === activity) this.end(inner, "stopped");
      this.#scopes.delete(activity.key);
    }
    activity.endedAt = this.now;
    activity.state = state;
  }
}
