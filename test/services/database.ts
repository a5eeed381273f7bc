import { postgresStore } from "@gatewright/adapters/postgres";
import pg from "pg";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { startPostgres } from "./servers.js";

export const PASSWORD = "s3cret/p@ss#word";

/** Starts a server for the file's tests. The function that it returns makes an empty database there. */
export function usePostgres() {
  let server: Awaited<ReturnType<typeof startPostgres>>;
  let count = 0;
  beforeAll(async () => {
    server = await startPostgres(PASSWORD);
  });
  afterAll(() => server?.stop());

  const sqlIn = (name) => async (text) => {
    const client = new pg.Client(server.url(name));
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  };
  return async () => {
    const name = `test_${count++}`;
    await sqlIn("postgres")(`CREATE DATABASE ${name}`);
    const open = async (url = server.url(name)) => {
      const store = await postgresStore(url);
      onTestFinished(store.close);
      return store;
    };
    return { url: server.url(name), port: server.port, sql: sqlIn(name), open };
  };
}
