import { type Ask, readEvents, type Store } from "gatewright";
import { type Design, designSchema, scopeOf } from "gatewright/workflows";

// Fit these to your repository.
const MOST_FILES = 5;
/** Leaves out folders, dotfiles, manifests, `*.config.js` and agents' instructions. */
const ORDINARY_FILE = /^(src|test|docs)\/([\w-]+\/)*(?!agents\.|claude\.|gemini\.)[\w-]+(\.test)?\.([jt]sx?|md)$/i;
const KNOWN_SETUP = "npm ci";
const NEEDED_CHECK = "npm test";
const KNOWN_CHECKS = [NEEDED_CHECK, "npm run lint", "npm run typecheck"];

/** Judges what a design allows, which gatewright enforces. What the planner says of its risks counts for nothing. */
function isLowRisk(design: Design): boolean {
  const { tasks, setup, checks = [] } = design.plan;
  const paths = scopeOf(design).allow;
  return (
    paths.length <= MOST_FILES &&
    paths.every((path) => ORDINARY_FILE.test(path)) &&
    tasks.length <= MOST_FILES &&
    tasks.every(({ commands = [] }) => commands.length === 0) &&
    // Where the repository names no setup or checks, the planner writes them.
    (!setup || setup === KNOWN_SETUP) &&
    checks.includes(NEEDED_CHECK) &&
    checks.every((check) => KNOWN_CHECKS.includes(check))
  );
}

/** Approves a run's first design if it is low-risk, and goes on after a shutdown. It passes on every other card. */
export function policy(store: Store): Ask {
  const by = { kind: "policy", name: "bot" } as const;
  return async (card, { run }) => {
    if (card.kind === "interrupted") return { option: "continue", by };
    if (card.kind !== "design" || !isLowRisk(designSchema.parse(card.subject))) return "pass";
    // A design comes back because a person revised it, widened it or rolled it back. That person gets to see it.
    const events = await readEvents(store, run);
    const designs = events.filter((event) => event.type === "card-opened" && event.card.kind === "design");
    return designs.length === 1 ? { option: "approve", by } : "pass";
  };
}
