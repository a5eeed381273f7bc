import type { Query } from "./database.js";

// The limits tell the planner how few rows come. On tables with no statistics yet, it would compile the query every time.
const ENDS = `
  SELECT id, seq, body FROM gatewright_runs, LATERAL (
    (SELECT seq, body FROM gatewright_entries WHERE run = number AND seq = 0 LIMIT 1)
    UNION ALL (SELECT seq, body FROM gatewright_entries WHERE run = number AND seq > 0 ORDER BY seq DESC LIMIT $2)
  ) AS ends WHERE id = ANY ($1) ORDER BY seq`;

interface Row {
  id: string;
  seq: number;
  body: string;
}

/**
 * Reads the rows of a run's first entry and its last `count`. A list of runs asks about many at once, so calls that are
 * made together share one query.
 */
export function endsReader(query: Query): (run: string, count: number) => Promise<Row[]> {
  const gathering = new Map<number, { runs: string[]; rows: Promise<Row[]> }>();
  const gather = (count: number) => {
    const runs: string[] = [];
    const rows = Promise.resolve().then(() => {
      gathering.delete(count);
      return query<Row>(ENDS, [runs, count]);
    });
    gathering.set(count, { runs, rows });
    return { runs, rows };
  };
  return async (run, count) => {
    const { runs, rows } = gathering.get(count) ?? gather(count);
    runs.push(run);
    return (await rows).filter(({ id }) => id === run);
  };
}
