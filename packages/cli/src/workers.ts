import { plainText } from "@gatewright/adapters/terminal";
import { describeError, type Executor, type Host, type RunView } from "@gatewright/core";
import { type Repository, readHead } from "@gatewright/git-guard";
import { jobHandlers, ROLES } from "@gatewright/workflows";
import { agentFor, type Team } from "./agents.js";
import type { Project } from "./command.js";
import { type Deployment, deploymentOf } from "./deployment.js";

/** The roles that are played inside jobs. */
export const WORKER_ROLES = ["implementer", "fixer", "auditor"];

export const loadTemporal = () => import("@gatewright/adapters/temporal");

export const warn = (text: string) => void process.stderr.write(`gatewright: ${plainText(text)}\n`);

/**
 * Who does a run's work: its agent, and its workers if it has any. With `needed`, a missing key or an unreachable
 * Temporal is refused now. Otherwise it matters only if the run gets as far as a call or a job.
 */
export async function staffFor(
  { remote, hold }: Project,
  { team, temporal, needed }: { team: Team; temporal: Deployment["temporal"]; needed: boolean },
): Promise<Pick<Host, "agent" | "executor">> {
  const playedHere = temporal ? ROLES.filter((role) => !WORKER_ROLES.includes(role)) : undefined;
  const agent = await agentFor(team, needed ? playedHere : []);
  if (!temporal || !remote) return { agent };

  let connected: Promise<Executor> | undefined;
  const connect = () =>
    (connected ??= loadTemporal()
      .then(({ temporalExecutor }) => temporalExecutor({ ...temporal, remote, handlers: jobHandlers, onWarning: warn }))
      .then(hold));
  if (needed) await connect();
  return { agent, executor: async (job, step) => (await connect())(job, step) };
}

/** Refuses, before any planning is paid for, a repository whose files workers could not be given. */
export async function assertTravels(repo: Repository, tree?: string): Promise<void> {
  const { refuseLfs } = await loadTemporal();
  await refuseLfs({ cwd: repo.root ?? repo.gitDir, env: repo.env }, tree ?? (await readHead(repo)).tree);
}

/** Stops what a killed coordinator has left on workers. The run is over whether or not Temporal can be reached. */
export async function cancelRemoteJobs(view: RunView): Promise<void> {
  const { temporal } = deploymentOf(view);
  if (!temporal || view.status === "done") return;
  await (await loadTemporal()).cancelJobs(temporal, view.run).catch((error: unknown) => {
    warn(`Any jobs that run ${view.run} has on workers go on to their end. ${describeError(error).message}`);
  });
}
