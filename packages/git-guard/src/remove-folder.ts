import { rm } from "node:fs/promises";
import { runProcess } from "@gatewright/core/process";

/** Gives us back the use of everything in a folder of ours. Agents and build tools leave read-only ones behind. */
export async function makeAccessible(folder: string): Promise<void> {
  await runProcess(["chmod", "-R", "u+rwX", folder], { cwd: "/" });
}

/** Deletes a folder of ours, if it is there. Links in it are removed, never followed. */
export async function removeFolder(folder: string): Promise<void> {
  const remove = () => rm(folder, { recursive: true, force: true, maxRetries: 3 });
  await remove().catch(() => makeAccessible(folder).then(remove));
}
