import { setMaxListeners } from "node:events";

/** How long stopped work gets to end its processes before it is left behind. */
const GRACE_MS = 10_000;

/** `setTimeout` fires at once past this delay. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Calls `listener` when the signal fires, or now if it has. Returns the function that stops listening. */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (signal?.aborted) listener();
  // A host may give one signal to hundreds of runs, which Node would take for a leak.
  if (signal) setMaxListeners(0, signal);
  signal?.addEventListener("abort", listener, { once: true });
  return () => signal?.removeEventListener("abort", listener);
}

/** A controller that also fires when a parent does. `unlink` lets the parents forget it. */
export function linkedController(...parents: (AbortSignal | undefined)[]): AbortController & { unlink(): void } {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  const links = parents.map((parent) => onAbort(parent, () => controller.abort(parent?.reason)));
  const unlink = () => {
    for (const stop of links) stop();
  };
  controller.signal.addEventListener("abort", unlink, { once: true });
  return Object.assign(controller, { unlink });
}

/** Waits for work that was told to stop by `signal`, but not for ever if it doesn't listen. */
export function withGrace<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    let timer: NodeJS.Timeout | undefined;
    const stopListening = onAbort(signal, () => {
      timer = setTimeout(() => reject(signal.reason), GRACE_MS);
    });
    work.then(resolve, reject).finally(() => {
      stopListening();
      clearTimeout(timer);
    });
  });
}

/** Resolves after `ms`, or rejects with the signal's reason. */
export async function delay(ms: number, signal?: AbortSignal): Promise<void> {
  for (let left = ms; left > 0; left -= LONGEST_TIMER_MS) {
    await new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => resolve(stopListening()), Math.min(left, LONGEST_TIMER_MS));
      const stopListening = onAbort(signal, () => {
        clearTimeout(timer);
        reject(signal?.reason);
      });
    });
  }
}
