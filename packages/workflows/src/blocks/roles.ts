/** Every role that the blocks and slim-task call an agent in. */
export const ROLES = ["clarifier", "explorer", "planner", "document-reviewer", "implementer", "fixer", "auditor"];
