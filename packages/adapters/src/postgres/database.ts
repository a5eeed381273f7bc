import { describeError, GatewrightError, loadPeer } from "@gatewright/core";
import type { ClientBase, Pool } from "pg";

// No exported declaration may lead here, so that the package builds, types included, where pg is not installed.

/** An `@` or `#` after the host means a password that was not encoded, part of which would pass for the address. */
const URL_SHAPE = /^postgres(?:ql)?:\/\/(?:[^/?#]*@)?([^/?#@]*(?:\/[^?#@]*)?)(?:\?[^#@]*)?$/;

const TIMEOUTS = { connectionTimeoutMillis: 15_000, query_timeout: 60_000 };

/** Runs one statement and resolves to its rows. It throws `store-failed`, which never holds a credential. */
export type Query = <Row>(text: string, values?: unknown[]) => Promise<Row[]>;

/** A connection that is not shared and is never replaced. */
export interface Session {
  query: Query;
  readonly lost: boolean;
  end(): Promise<void>;
}

export interface Database {
  /** Uses any connection of a small pool. */
  query: Query;
  session(): Promise<Session>;
  end(): Promise<void>;
}

export async function openDatabase(url: string): Promise<Database> {
  const address = URL_SHAPE.exec(url)?.[1];
  if (address === undefined) {
    const example = "postgres://user:password@host:5432/database";
    const message = `The store's URL must look like ${example}. Percent-encode any of @ / ? # in the password.`;
    throw new GatewrightError("invalid-input", message);
  }
  const { default: pg } = await loadPeer(import("pg"), "The PostgreSQL store", ["pg"]);
  const config = { connectionString: url, fallback_application_name: "gatewright", ...TIMEOUTS };

  // The cause is left out because pg hangs its client, settings and all, on some errors.
  const failed = (error: unknown): never => {
    const reason = describeError(error).message || Reflect.get(Object(error), "code");
    throw new GatewrightError(
      "store-failed",
      `PostgreSQL at ${address} failed: ${reason}. Put that right, then retry.`,
    );
  };
  const queryOn =
    (connection: Pool | ClientBase): Query =>
    async (text, values) => {
      try {
        return (await connection.query(text, values)).rows;
      } catch (error) {
        return failed(error);
      }
    };

  // The pool drops an idle connection that breaks, and opens another when one is needed.
  const pool = new pg.Pool({ ...config, max: 4, allowExitOnIdle: true }).on("error", () => {});
  return {
    query: queryOn(pool),
    end: () => pool.end(),
    async session() {
      const client = new pg.Client({ ...config, keepAlive: true, keepAliveInitialDelayMillis: 10_000 });
      const session = { query: queryOn(client), lost: false, end: () => client.end() };
      client.on("error", () => {
        session.lost = true;
      });
      await client.connect().catch(failed);
      return session;
    },
  };
}
