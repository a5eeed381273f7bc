import { type FileHandle, open } from "node:fs/promises";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";

interface NativeLocks {
  tryLock(fd: number, options: { shared: boolean }): boolean;
  unlock(fd: number): void;
}

/** An operating system lock. The system frees it when the last process that has the file open dies. */
export interface FileLock {
  readonly file: FileHandle;
  /** Frees the lock, also for children that inherited the file, and closes it. */
  release(): Promise<void>;
}

/** Opens a file with `flags` and locks it. Resolves to `undefined` if it is still held after `waitMs`. */
export async function lockFile(
  path: string,
  { flags = "a", shared = false, waitMs = 0 }: { flags?: string; shared?: boolean; waitMs?: number } = {},
): Promise<FileLock | undefined> {
  // Loaded on first use, since reading a finished run needs no native code.
  const native: NativeLocks = createRequire(import.meta.url)("fs-native-extensions");
  const file = await open(path, flags);
  let locked = false;
  try {
    const deadline = performance.now() + waitMs;
    while (!native.tryLock(file.fd, { shared })) {
      if (performance.now() >= deadline) return undefined;
      await sleep(5);
    }
    locked = true;
  } finally {
    if (!locked) await file.close();
  }
  return {
    file,
    async release() {
      if (file.fd === -1) return;
      native.unlock(file.fd);
      await file.close();
    },
  };
}
