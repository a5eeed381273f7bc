import type { PlanTask } from "@gatewright/dag";
import type { Design } from "../blocks/index.js";
import { blocks, bullets, prose, section, text } from "../text/index.js";
import type { Documents } from "./folder.js";
import { renderImplement } from "./implement.js";
import type { Brief } from "./state.js";
import { wordsFor } from "./words.js";

/* Code writes the three documents. What people have added to them by hand stays. */

interface Draft {
  name: string;
  brief: Brief;
  design: Design;
  /** The subtasks of the old `implement.md`. */
  previous: PlanTask[];
  /** Whether the design needs a document of its own. */
  complex: boolean;
  language: string;
}

/** Each section's content, by its heading. */
type Sections = (draft: Draft) => Map<string, string>;

const bulletsOrNone = (items: string[], language: string) => bullets(items) || wordsFor(language).none;

const prdSections: Sections = ({ brief, language }) => {
  const say = wordsFor(language);
  return new Map([
    [say.design.goal, prose(brief.goal)],
    [say.skein.prd.value, prose(brief.value)],
    [say.skein.prd.boundary, bulletsOrNone(brief.boundary, language)],
    [say.skein.prd.nonGoals, bulletsOrNone(brief.non_goals, language)],
    [say.requirements.acceptance, bulletsOrNone(brief.acceptance, language)],
    [say.skein.prd.tradeOffs, bulletsOrNone(brief.trade_offs, language)],
  ]);
};

const designSections: Sections = ({ design: { approach, breakingChanges, risks, rollback }, language }) => {
  const say = wordsFor(language);
  return new Map([
    [say.design.approach, prose(approach) || say.none],
    [
      say.design.breaking,
      blocks(bulletsOrNone(breakingChanges, language), breakingChanges.length > 0 && say.skein.noShims),
    ],
    [say.design.risks, bulletsOrNone(risks, language)],
    [say.design.rollback, prose(rollback) || say.design.defaultRollback],
  ]);
};

export async function renderDocuments(draft: Draft, old: Documents): Promise<Documents> {
  const { name, design, previous, complex, language } = draft;
  const title = `# ${text(name)}`;
  return {
    prd: await rewrite(old.prd || title, draft, prdSections),
    design: complex || old.design ? await rewrite(old.design || title, draft, designSections) : "",
    implement: await renderImplement({ tasks: design.plan.tasks, previous, language }, old.implement || title),
  };
}

/** Keeps what comes before the first section, and each section whose heading is not ours in either language. */
async function rewrite(old: string, draft: Draft, sectionsOf: Sections): Promise<string> {
  const ours = new Set(["en", "zh-CN"].flatMap((language) => [...sectionsOf({ ...draft, language }).keys()]));
  const opening = { heading: "", raw: "" };
  const found: (typeof opening)[] = [];
  for (const token of (await import("marked")).lexer(old)) {
    if (token.type === "heading" && token.depth === 2) found.push({ heading: token.text, raw: "" });
    (found.at(-1) ?? opening).raw += token.raw;
  }
  return blocks(
    opening.raw.trim(),
    ...[...sectionsOf(draft)].map(([heading, content]) => section(heading, content)),
    ...found.filter(({ heading }) => !ours.has(heading)).map(({ raw }) => raw.trim()),
  );
}
