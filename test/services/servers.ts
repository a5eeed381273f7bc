import { type ChildProcess, execFileSync, type SpawnOptions, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";

/* Real servers on loopback, for the service tests and the benchmark. */

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

function requireProgram(program: string, advice: string): void {
  if (spawnSync(program, ["--version"]).error) throw new Error(`${program} is not on PATH. ${advice}`);
}

/** A process in the background, with all that it has printed. */
export function background(program: string, args: string[], options: SpawnOptions = {}) {
  const child: ChildProcess = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(child, "exit");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => (output += chunk));
  return {
    output: () => output,
    /** Resolves to the exit status. */
    async stop(signal: NodeJS.Signals): Promise<number | null> {
      child.kill(signal);
      return (await exited)[0];
    },
    async until(ready: () => boolean): Promise<void> {
      for (const deadline = Date.now() + 50_000; !ready(); await delay(100)) {
        if (child.exitCode === null && Date.now() < deadline) continue;
        child.kill("SIGKILL");
        throw new Error(`${program} ${args[0]} did not start:\n${output}`);
      }
    },
  };
}

export async function startPostgres(password: string) {
  requireProgram("initdb", "Install PostgreSQL. On Debian, also add /usr/lib/postgresql/VERSION/bin to PATH.");
  const folder = mkdtempSync(join(tmpdir(), "gatewright-postgres-"));
  writeFileSync(join(folder, "password"), password);
  // PostgreSQL refuses to run as root.
  const nobody = (flag: string) => Number(execFileSync("id", [flag, "nobody"]));
  const user = process.getuid?.() === 0 ? { uid: nobody("-u"), gid: nobody("-g") } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: "C" } };
  const init = ["-D", "data", "-U", "tester", "--pwfile=password", "-A", "scram-sha-256", "-E", "UTF8", "--no-sync"];
  execFileSync("initdb", init, { ...options, stdio: "pipe" });

  const port = await freePort();
  const server = background("postgres", ["-D", "data", "-h", "127.0.0.1", "-p", `${port}`, "-k", ""], options);
  await server.until(() => server.output().includes("ready to accept connections"));
  return {
    port,
    url: (database: string) => `postgres://tester:${encodeURIComponent(password)}@127.0.0.1:${port}/${database}`,
    async stop() {
      await server.stop("SIGQUIT");
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

export async function startTemporal() {
  requireProgram("temporal", "Install the Temporal CLI, which is temporalio-cli on conda-forge.");
  const folder = mkdtempSync(join(tmpdir(), "gatewright-temporal-"));
  const port = await freePort();
  const address = `127.0.0.1:${port}`;
  const options = { env: { PATH: process.env.PATH, HOME: folder } };
  const args = ["server", "start-dev", "--ip", "127.0.0.1", "--port", `${port}`, "--headless"];
  const server = background("temporal", args, options);
  const list = ["workflow", "list", "--address", address];
  await server.until(() => spawnSync("temporal", list, options).status === 0);
  return {
    address,
    async stop() {
      await server.stop("SIGKILL");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
