import { mkdir, open } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { plainText } from "@gatewright/adapters/terminal";
import { describeError, GatewrightError } from "@gatewright/core";
import { renderReport } from "@gatewright/workflows/report";
import { type Command, openProject, reportFile } from "../command.js";
import { readOwnRun } from "../origin.js";

const PRIVATE = 0o600;

export const reportCommand: Command = async ({ args: [run = ""], flags }) => {
  await using project = await openProject(flags);
  const { repo, store } = project;
  await readOwnRun(project, run);
  const page = await renderReport(store, run);
  const file = resolve(flags.out ?? reportFile(repo, run));
  await writePrivately(file, page).catch((cause: unknown) => {
    const message = `Could not write the report to ${file}: ${describeError(cause).message}. Name another file with --out.`;
    throw new GatewrightError("invalid-input", message, { cause });
  });
  return { status: 0, json: { run, report: file }, text: () => plainText(file) };
};

async function writePrivately(file: string, text: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await using handle = await open(file, "w", PRIVATE);
  // A file that was there keeps its mode, which may be wider. A device's is not ours to change.
  if ((await handle.stat()).isFile()) await handle.chmod(PRIVATE);
  await handle.writeFile(text);
}
