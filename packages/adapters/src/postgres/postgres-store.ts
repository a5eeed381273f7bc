import { GatewrightError, type Lease, type Store } from "@gatewright/core";
import { openDatabase, type Session } from "./database.js";
import { endsReader } from "./ends.js";
import { IS_LEASED, leaseLost, takeLease, unknownRun } from "./lease.js";
import { ensureTables } from "./tables.js";

const CREATE = `
  WITH run AS (INSERT INTO gatewright_runs (id) VALUES ($1) ON CONFLICT DO NOTHING RETURNING number)
  INSERT INTO gatewright_entries SELECT number, 0, $2 FROM run RETURNING run`;

const POST = `
  WITH run AS (SELECT number FROM gatewright_runs WHERE id = $1 FOR KEY SHARE),
    posted AS (INSERT INTO gatewright_inbox SELECT number, $2, $3 FROM run ON CONFLICT DO NOTHING RETURNING 1)
  SELECT EXISTS (SELECT FROM posted) AS won FROM run`;

const OF_RUN = "WHERE run = (SELECT number FROM gatewright_runs WHERE id = $1)";

/** A `Store` that holds connections. Idle ones don't keep the process alive. */
export interface PostgresStore extends Store, AsyncDisposable {
  /** Ends all connections, and with them any lease still held. Safe to call twice. */
  close(): Promise<void>;
}

/**
 * Keeps runs in three tables named `gatewright_*`, which it makes on first use. Each live run takes a connection of its
 * own. If that is lost, so is the lease: the driver stops its steps, and `run` or `resume` throws `lease-lost`.
 * It needs the `pg` package.
 */
export async function postgresStore(url: string): Promise<PostgresStore> {
  const database = await openDatabase(url);
  await ensureTables(database.query).catch((error) => database.end().then(() => Promise.reject(error)));
  const endsOf = endsReader(database.query);
  const held = new Map<Lease, { run: string; session: Session }>();

  // Text in PostgreSQL can't hold NUL, and neither can the id of any run.
  const about = async <Row>(run: string, statement: string, ...json: unknown[]): Promise<Row[]> =>
    run.includes("\0") ? [] : database.query<Row>(statement, [run, ...json.map((value) => JSON.stringify(value))]);

  let closed: Promise<void> | undefined;
  const close = () => {
    closed ??= Promise.all([...held.keys()].map((lease) => lease.release())).then(database.end);
    return closed;
  };

  return {
    close,
    [Symbol.asyncDispose]: close,
    create: async (run, first) => (await about(run, CREATE, first)).length > 0,
    list: async () => (await database.query<{ id: string }>("SELECT id FROM gatewright_runs")).map(({ id }) => id),
    isLeased: async (run) => (await about(run, IS_LEASED)).length > 0,

    async read(run) {
      const rows = await about<{ body: string }>(run, `SELECT body FROM gatewright_entries ${OF_RUN} ORDER BY seq`);
      return rows.length === 0 ? undefined : rows.map(({ body }, seq) => parse(body, `Entry ${seq} of run ${run}`));
    },

    async readEnds(run, count) {
      const rows = run.includes("\0") ? [] : await endsOf(run, count);
      const ends = rows.map(({ seq, body }) => parse(body, `Entry ${seq} of run ${run}`));
      return rows[0]?.seq === 0 ? { first: ends[0], last: ends.slice(-count) } : undefined;
    },

    async acquire(run) {
      if (run.includes("\0")) throw unknownRun(run);
      const session = await database.session();
      const taken = await takeLease(session, run).catch((error) => session.end().then(() => Promise.reject(error)));
      if (!taken) return session.end().then(() => undefined);
      const lease: Lease = { ...taken, release: () => taken.release().finally(() => held.delete(lease)) };
      held.set(lease, { run, session });
      return lease;
    },

    async post(run, key, message) {
      const [posted] = await about<{ won: boolean }>(run, POST, key, message);
      if (!posted) throw unknownRun(run);
      return posted.won;
    },

    async inbox(run) {
      // A driver looks here several times a second, so it hears of a loss now and not after an hour of an agent's work.
      for (const lease of held.values()) if (lease.run === run && lease.session.lost) throw leaseLost(run);
      const rows = await about<{ key: string; body: string }>(run, `SELECT key, body FROM gatewright_inbox ${OF_RUN}`);
      const what = `A message to run ${run}`;
      return new Map(rows.map(({ key, body }) => [String(parse(key, what)), parse(body, what)]));
    },
  };
}

function parse(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const message = `${what} is not JSON. Nothing was changed: restore it, or discard the run.`;
    throw new GatewrightError("journal-damaged", message, { cause });
  }
}
