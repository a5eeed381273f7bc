import { join } from "node:path";
import type { Host, Store } from "@gatewright/core";
import {
  openRepository,
  ownStore,
  type Repository,
  storeWithTrees,
  type TreeRemote,
  treeRemote,
} from "@gatewright/git-guard";
import type { Flags } from "./usage.js";

export interface Invocation {
  args: string[];
  flags: Flags;
  signal: AbortSignal;
  /** Present when a model's tool call is the caller, and cards reach the person by another road than the terminal. */
  relay?: Pick<Host, "ask" | "onEvent">;
}

/** What a command has to say, in both forms, and its exit status. */
export interface Reply {
  status: number;
  json: unknown;
  /** Already safe for a terminal. */
  text(): string | Promise<string>;
}

export type Command = (invocation: Invocation) => Promise<Reply>;

/** Inside the git folder, a report is neither an untracked file nor part of the next run's snapshot. */
export const reportFile = ({ commonDir }: Repository, run: string) =>
  join(commonDir, "gatewright/reports", `${run}.html`);

/** A repository, and where its runs are kept. Disposing of it ends the connections that were opened for it. */
export interface Project extends AsyncDisposable {
  repo: Repository;
  store: Store;
  remote: TreeRemote | undefined;
  /** Keeps a connection open for as long as the project is. */
  hold<Connection extends AsyncDisposable>(connection: Connection): Connection;
}

/** Opens the repository around a folder. Only a project that is given a `store` has to be disposed of. */
export async function openProject(
  options: Pick<Host, "cwd" | "env"> & Pick<Flags, "store" | "trees"> = {},
): Promise<Project> {
  const { cwd, env, store: url, trees } = options;
  const repo = await openRepository({ cwd, env });
  const remote = trees === undefined ? undefined : treeRemote(trees);
  const held: AsyncDisposable[] = [];
  const hold: Project["hold"] = (connection) => {
    held.push(connection);
    return connection;
  };
  const journals =
    url === undefined ? ownStore(repo) : hold(await (await import("@gatewright/adapters/postgres")).postgresStore(url));
  return {
    repo,
    store: remote ? storeWithTrees(journals, { remote, cwd, env }) : journals,
    remote,
    hold,
    async [Symbol.asyncDispose]() {
      await Promise.all(held.map((connection) => connection[Symbol.asyncDispose]()));
    },
  };
}
