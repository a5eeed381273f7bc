import type { Query } from "./database.js";

// JSON is kept as text, since jsonb refuses the escapes for NUL and for half a surrogate pair.
// Sent together, the statements are one transaction, and its lock keeps two first users from colliding.
const TABLES = `
  SELECT pg_advisory_xact_lock(hashtext('gatewright tables'));
  CREATE TABLE IF NOT EXISTS gatewright_runs (
    number integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id text NOT NULL UNIQUE,
    entries integer NOT NULL DEFAULT 1,
    leases integer NOT NULL DEFAULT 0
  );
  CREATE TABLE IF NOT EXISTS gatewright_entries (
    run integer NOT NULL REFERENCES gatewright_runs ON DELETE CASCADE,
    seq integer NOT NULL,
    body text NOT NULL,
    PRIMARY KEY (run, seq)
  );
  CREATE TABLE IF NOT EXISTS gatewright_inbox (
    run integer NOT NULL REFERENCES gatewright_runs ON DELETE CASCADE,
    key text NOT NULL,
    body text NOT NULL,
    PRIMARY KEY (run, key)
  )`;

/** Makes the tables unless they exist, so that only the first user needs the right to create them. */
export async function ensureTables(query: Query): Promise<void> {
  const found = await query("SELECT WHERE to_regclass('gatewright_inbox') IS NOT NULL");
  if (found.length === 0) await query(TABLES);
}
