/**
 * Hands recorded results back in the order that the journal has them, and holds new work back until they are all out.
 * So resumed code takes the path that it took before, even where it races steps or collects them as they finish.
 */
export class ReplayQueue {
  /** Latest first. */
  private readonly recorded: { seq: number; release(): void }[] = [];
  private caughtUp: Promise<void> | undefined;

  /** Resolves at the recorded event's turn. */
  turnOf(seq: number): Promise<void> {
    return new Promise((release) => {
      let [low, high] = [0, this.recorded.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if ((this.recorded[middle]?.seq ?? 0) > seq) low = middle + 1;
        else high = middle;
      }
      this.recorded.splice(low, 0, { seq, release });
      this.begin();
    });
  }

  /** Resolves when replay is over. `undefined` if none is going on, so that new work need not wait even a tick. */
  get pending(): Promise<void> | undefined {
    return this.caughtUp;
  }

  /** Phase code runs in microtasks, so between two immediates it has asked for all that the last result leads to. */
  begin(): void {
    this.caughtUp ??= new Promise((resolve) => {
      const next = () => {
        const earliest = this.recorded.pop();
        if (earliest) {
          earliest.release();
          setImmediate(next);
        } else {
          this.caughtUp = undefined;
          resolve();
        }
      };
      setImmediate(next);
    });
  }
}
