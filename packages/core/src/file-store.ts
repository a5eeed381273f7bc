import { randomUUID } from "node:crypto";
import { appendFileSync, fdatasyncSync } from "node:fs";
import { access, type FileHandle, link, mkdir, open, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { describeError, GatewrightError, hasErrno, ifExists } from "./errors.js";
import { readEnds } from "./file-ends.js";
import { type FileLock, lockFile } from "./file-lock.js";
import { isRunId, type Lease, leaseLost, type Store, unknownRun } from "./store.js";

/** `isLeased` holds the lock for an instant, which must not look like another driver. */
const PROBE_MS = 60;
const FAST_SYNC_MS = 1;
const BLOCKING_MS = 10;
const NEWLINE = 0x0a;

/**
 * Keeps each run in `folder` as `<run>.jsonl`, synced on every append and leased by an operating system lock on that
 * file. Messages wait beside it in `<run>.inbox/`. Reading creates nothing.
 */
export function fileStore(folder: string): Store {
  const journalOf = (run: string) => {
    if (!isRunId(run)) throw unknownRun(run);
    return join(folder, `${run}.jsonl`);
  };
  const inboxOf = (run: string) => journalOf(run).replace(/jsonl$/, "inbox");

  return {
    create: (run, first) => createOnce(journalOf(run), toLine(first)),

    async read(run) {
      const bytes = isRunId(run) ? await ifExists(readFile(journalOf(run))) : undefined;
      return bytes && parseLines(bytes.subarray(0, wholeLength(bytes)), journalOf(run));
    },

    async readEnds(run, count) {
      try {
        const ends = readEnds(journalOf(run), count);
        return ends && { first: JSON.parse(ends.first), last: ends.last.map((line) => JSON.parse(line)) };
      } catch {
        // Reading it whole will say what is wrong.
        return undefined;
      }
    },

    async list() {
      const names = (await ifExists(readdir(folder))) ?? [];
      return names.flatMap((name) => /^(.+)\.jsonl$/.exec(name)?.[1] ?? []).filter(isRunId);
    },

    async acquire(run) {
      const lock = await lockFile(journalOf(run), { flags: "r+", waitMs: PROBE_MS }).catch((error: unknown) => {
        throw hasErrno(error, "ENOENT") ? unknownRun(run) : error;
      });
      if (!lock) return undefined;
      try {
        if ((await lock.file.stat()).nlink === 0) throw unknownRun(run);
        return await openLease(lock, { run, journal: journalOf(run), inbox: inboxOf(run) });
      } catch (error) {
        await lock.release();
        throw error;
      }
    },

    async isLeased(run) {
      if (!isRunId(run)) return false;
      const probe = async () => {
        const lock = await lockFile(journalOf(run), { flags: "r", shared: true });
        await lock?.release();
        return lock === undefined;
      };
      return (await ifExists(probe())) ?? false;
    },

    async post(run, key, message) {
      await access(journalOf(run)).catch(() => Promise.reject(unknownRun(run)));
      return createOnce(join(inboxOf(run), `${encodeURIComponent(key)}.json`), toLine(message));
    },

    async inbox(run) {
      const messages = new Map<string, unknown>();
      for (const name of (await ifExists(readdir(inboxOf(run)))) ?? []) {
        const path = join(inboxOf(run), name);
        const bytes = name.endsWith(".json") ? await ifExists(readFile(path)) : undefined;
        if (bytes) messages.set(decodeURIComponent(name.slice(0, -".json".length)), parseLines(bytes, path)[0]);
      }
      return messages;
    },
  };
}

async function openLease(lock: FileLock, paths: { run: string; journal: string; inbox: string }): Promise<Lease> {
  const { run, journal, inbox } = paths;
  const bytes = await lock.file.readFile();
  const whole = wholeLength(bytes);
  const file = await open(journal, "a");
  // The tail is mended only when there is something to add, so a journal that proves damaged is left as it was found.
  let mended = whole === bytes.length && bytes.at(-1) === NEWLINE;
  const separator = bytes[whole - 1] === NEWLINE ? "" : "\n";
  let writable = true;
  const sync = syncer(file);

  return {
    async append(entries) {
      if (!writable) throw leaseLost(run);
      try {
        if (!mended) await file.truncate(whole);
        // The write only reaches the page cache, so it is cheaper here than on the thread pool.
        appendFileSync(file.fd, (mended ? "" : separator) + entries.map(toLine).join(""));
        mended = true;
        await sync();
      } catch (cause) {
        // Part of a line may be there now. Anything written after it would turn a torn tail into damage.
        writable = false;
        const message = `Could not write ${journal}: ${describeError(cause).message}. Put that right, then resume.`;
        throw new GatewrightError("store-failed", message, { cause });
      }
    },
    async remove() {
      if (!writable) throw leaseLost(run);
      await rm(inbox, { recursive: true, force: true });
      await rm(journal);
    },
    async release() {
      writable = false;
      await file.close();
      await lock.release();
    },
  };
}

/**
 * On a fast disk, handing a sync to the thread pool costs half as much again as the sync. So once one has proved fast,
 * those that follow it at once block instead. A slow disk never holds up the event loop for more than one sync.
 */
function syncer(file: FileHandle): () => Promise<void> {
  let blockUntil = 0;
  return async () => {
    const start = performance.now();
    if (start < blockUntil) return fdatasyncSync(file.fd);
    await file.datasync();
    const end = performance.now();
    if (end - start < FAST_SYNC_MS) blockUntil = end + BLOCKING_MS;
  };
}

const toLine = (entry: unknown) => `${JSON.stringify(entry)}\n`;

/** The length without a torn last line. A last line that lacks only its newline is whole. */
function wholeLength(bytes: Buffer): number {
  const tailAt = bytes.lastIndexOf(NEWLINE) + 1;
  try {
    JSON.parse(new TextDecoder().decode(bytes.subarray(tailAt)));
    return bytes.length;
  } catch {
    return tailAt;
  }
}

function parseLines(bytes: Buffer, path: string): unknown[] {
  const entries: unknown[] = [];
  for (const [index, line] of new TextDecoder().decode(bytes).split("\n").entries()) {
    try {
      if (line.trim() !== "") entries.push(JSON.parse(line));
    } catch (cause) {
      const message = `Line ${index + 1} of ${path} is not JSON. Nothing was changed: restore it, or discard the run.`;
      throw new GatewrightError("journal-damaged", message, { cause });
    }
  }
  return entries;
}

/** A hard link appears whole or not at all, and fails if its name is taken. */
async function createOnce(path: string, content: string): Promise<boolean> {
  const draft = `${path}.${randomUUID()}.tmp`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(draft, content, { flush: true });
    await link(draft, path);
  } catch (error) {
    if (hasErrno(error, "EEXIST")) return false;
    throw error;
  } finally {
    await rm(draft, { force: true });
  }
  const folder = await open(dirname(path), "r");
  await folder.sync().finally(() => folder.close());
  return true;
}
