import { GatewrightError, type Lease } from "@gatewright/core";
import type { Session } from "./database.js";

/*
 * A lease is an advisory lock, which the server frees when its connection ends. The holder writes through that same
 * connection, and each write also names the lease's number, so a write that is late or rerouted is refused as well.
 */

// The server gives up on a machine that has vanished after 25 s, where the system's default is over two hours.
// Settings that this version of the server lacks are passed over.
const SETTINGS = `
  SELECT set_config(name, wanted, false)
  FROM pg_settings JOIN (VALUES
    ('tcp_keepalives_idle', '10'), ('tcp_keepalives_interval', '5'), ('tcp_keepalives_count', '3'),
    ('tcp_user_timeout', '25000'), ('idle_session_timeout', '0'), ('synchronous_commit', 'on')
  ) AS settings (name, wanted) USING (name)
  WHERE name <> 'synchronous_commit' OR setting = 'off'`;

// The table's own id keeps these locks apart from other programs', and from those of a store in another schema.
const LOCK = "SELECT number, pg_try_advisory_lock(tableoid::int, number) AS won FROM gatewright_runs WHERE id = $1";

export const IS_LEASED = `
  SELECT FROM gatewright_runs AS run JOIN pg_locks ON classid = run.tableoid AND objid = run.number::oid
  WHERE run.id = $1 AND locktype = 'advisory' AND objsubid = 2 AND granted
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;

const APPEND = `
  WITH run AS (
    UPDATE gatewright_runs SET entries = entries + cardinality($3::text[]) WHERE number = $1 AND leases = $2
    RETURNING entries - cardinality($3::text[]) AS first
  ), added AS (
    INSERT INTO gatewright_entries
    SELECT $1, first + place - 1, body FROM run, unnest($3::text[]) WITH ORDINALITY AS given (body, place)
  )
  SELECT FROM run`;

export const unknownRun = (run: string) =>
  new GatewrightError("unknown-run", `There is no run ${JSON.stringify(run)}.`);

export function leaseLost(run: string, reason = ""): GatewrightError {
  const message = `This process no longer drives run ${run}. What it had stored is safe, so resume the run.`;
  return new GatewrightError("lease-lost", `${message} ${reason}`.trim());
}

/** Takes a run's lease on a session, which the lease then owns. Resolves to `undefined` if somebody else holds it. */
export async function takeLease(session: Session, run: string): Promise<Lease | undefined> {
  await session.query(SETTINGS);
  const [found] = await session.query<{ number: number; won: boolean }>(LOCK, [run]);
  if (!found) throw unknownRun(run);
  if (!found.won) return undefined;
  const count = "UPDATE gatewright_runs SET leases = leases + 1 WHERE number = $1 RETURNING leases";
  const [taken] = await session.query<{ leases: number }>(count, [found.number]);
  if (!taken) throw unknownRun(run);

  let writable = true;
  let released: Promise<void> | undefined;
  const write = async (statement: string, ...values: unknown[]) => {
    if (!writable || session.lost) throw leaseLost(run);
    const rows = await session.query(statement, [found.number, taken.leases, ...values]).catch((error: Error) => {
      // Nobody knows whether that write was stored, so anything after it could leave a gap.
      writable = false;
      throw session.lost ? leaseLost(run, error.message) : error;
    });
    if (rows.length === 0) throw leaseLost(run);
  };
  const letGo = async () => {
    // Closing would free the lock too, but only some time after `release` had resolved.
    const healthy = writable;
    writable = false;
    if (healthy) await session.query("SELECT pg_advisory_unlock_all()").catch(() => {});
    await session.end();
  };

  return {
    append: (entries) =>
      write(
        APPEND,
        entries.map((entry) => JSON.stringify(entry)),
      ),
    remove: () => write("DELETE FROM gatewright_runs WHERE number = $1 AND leases = $2 RETURNING number"),
    release: () => (released ??= letGo()),
  };
}
