/** Every role that the blocks and the five workflows call an agent in. Only `implementer` and `fixer` write. */
export const ROLES = [
  ...["clarifier", "explorer", "planner", "document-reviewer", "implementer", "fixer", "auditor"],
  ...["coordinator", "reviewer", "executor"],
  ...["namer", "aligner"],
  ...["rewriter", "thinker", "panelist", "moderator", "scorer", "plan-reviewer", "refiner", "summarizer", "analyst"],
  ...["triager", "researcher", "brainstormer", "griller"],
];
