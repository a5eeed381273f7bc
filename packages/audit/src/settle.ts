/** Like `Promise.all`, but it throws only once all have ended, so that paid work is recorded and nothing runs on. */
export async function settleAll<T>(work: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}
