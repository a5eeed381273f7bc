/** Counts the tasks that may run. One that has started and wants its permit back goes before any new task. */
export class Permits {
  private readonly returning: (() => void)[] = [];

  constructor(
    private free: number,
    private readonly onFree: () => void,
  ) {}

  tryTake(): boolean {
    if (this.free === 0) return false;
    this.free--;
    return true;
  }

  async take(): Promise<void> {
    if (!this.tryTake()) await new Promise<void>((resolve) => this.returning.push(resolve));
  }

  release(): void {
    const next = this.returning.shift();
    if (next) {
      next();
    } else {
      this.free++;
      this.onFree();
    }
  }
}
