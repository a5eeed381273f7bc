import { commandLineIn, SLOTS, tasksOf } from "./command-line.js";
import { lowerBound } from "./makespan.js";
import { alternate, median, type Row, scratch } from "./timing.js";

/** slim-task through the command line, beside the time that no scheduler could beat. */
export async function benchWholeRun(): Promise<Row[]> {
  using place = scratch();
  const { wholeRun } = commandLineIn(place.folder);
  // These also warm the slots.
  const { one, twenty } = await alternate(3, {
    one: () => wholeRun(tasksOf(1, 0)),
    twenty: () => wholeRun(tasksOf(20, 0)),
  });
  const sleeping = tasksOf(20, 5);
  return [
    { work: "A whole run, 1 instant task", value: median(one) },
    { work: "A whole run, 20 instant tasks", value: median(twenty) },
    {
      work: "A whole run, 20 tasks of about 5 s",
      value: median([await wholeRun(sleeping), await wholeRun(sleeping), await wholeRun(sleeping)]),
      beside: { what: `max(critical path, work / ${SLOTS})`, value: lowerBound(sleeping, SLOTS) * 60_000 },
      atMost: 1.1,
    },
  ];
}
