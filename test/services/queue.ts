import { once } from "node:events";
import { join } from "node:path";
import { runWorker, temporalExecutor } from "@gatewright/adapters/temporal";
import { treeRemote } from "@gatewright/git-guard";
import { jobHandlers } from "@gatewright/workflows";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { readyProject } from "../slim-task.js";
import { startTemporal } from "./servers.js";

/** Starts a server for the file's tests. The function that it returns makes a checkout, a tree remote and a queue. */
export function useTemporal() {
  let server: Awaited<ReturnType<typeof startTemporal>>;
  beforeAll(async () => {
    server = await startTemporal();
  });
  afterAll(() => server?.stop());

  return () => {
    const p = readyProject();
    p.write({ "b.txt": "uncommitted\n" });
    p.sh("git init -q --bare ../trees");
    const settings = { address: server.address, taskQueue: p.scratch, remote: join(p.scratch, "trees") };
    const options = { ...settings, remote: treeRemote(settings.remote), handlers: jobHandlers };
    /** An empty repository and slots of a worker's own. */
    const placeFor = (name) => {
      p.sh(`git init -q --bare ../${name}`);
      return { cwd: join(p.scratch, name), env: { ...p.env, GATEWRIGHT_HOME: join(p.scratch, `${name}-data`) } };
    };
    return {
      p,
      settings,
      placeFor,
      remote: options.remote,
      async executor(more = {}) {
        const executor = await temporalExecutor({ ...options, heartbeatMs: 5000, ...more });
        onTestFinished(executor.close);
        return executor;
      },
      /** Starts a worker in this process, and resolves once it takes jobs. */
      async workerHere({ env, ...more }) {
        const [stop, ready] = [new AbortController(), new AbortController()];
        const onReady = () => ready.abort();
        const place = placeFor("worker");
        Object.assign(place.env, env);
        const running = runWorker({ ...options, ...place, signal: stop.signal, onReady, ...more });
        onTestFinished(() => {
          stop.abort();
          return running;
        });
        await Promise.race([running, once(ready.signal, "abort")]);
      },
    };
  };
}
