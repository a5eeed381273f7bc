import { describeError } from "@gatewright/core";
import { isNode, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { printable } from "../drawing/diagram.js";
import { limitTasks } from "../limits.js";
import { atLine, invalidPlan } from "../problems.js";
import { fromData } from "./data.js";
import type { Reader } from "./reading.js";

export const readYaml: Reader = (text, reading) => {
  const { what } = reading;
  // Parsing takes many seconds at the limit, so tasks in the usual layout are counted first.
  limitTasks(text.match(/^ {0,4}(- +(\{ *)?| )"?id"?:/gm)?.length ?? 0, what);
  const lineCounter = new LineCounter();
  const lineAt = (offset: number) => lineCounter.linePos(offset).line;
  // Text copied from a page has no-break spaces, which YAML does not count as spaces.
  const document = parseDocument(text.replaceAll("\u00a0", " "), {
    lineCounter,
    merge: true,
    prettyErrors: false,
    logLevel: "error",
  });
  const [error] = [...document.errors, ...document.warnings];
  if (error) {
    const cause = error.code === "MULTIPLE_DOCS" ? "A second document begins here. Keep one" : printable(error.message);
    throw invalidPlan(what, [atLine(lineAt(error.pos[0]), `${cause}.`)]);
  }
  // As numbers, the ids 1.10 and 1.1 would be the same, and 007 would lose its zeros.
  visit(document, {
    Scalar(_key, node) {
      if (typeof node.value === "number" && String(node.value) !== node.source) node.value = node.source;
    },
  });

  let data: unknown;
  try {
    data = document.toJS({ maxAliasCount: 10_000 });
  } catch (cause) {
    throw invalidPlan(what, [printable(describeError(cause).message)], { cause });
  }
  const { value, path, source = "yaml" } = fromData(data, reading);
  const lines = () => {
    const list = document.getIn(path);
    return isSeq(list)
      ? list.items.map((item) => (isNode(item) && item.range ? lineAt(item.range[0]) : undefined))
      : [];
  };
  return { value, lines, sources: [source] };
};
