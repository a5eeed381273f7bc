import stringWidth from "string-width";
import { type Canvas, hang, stack, wrap } from "./layout.js";

const GAP = "  ";
/** A column squeezed below this is harder to read than no table at all. */
const NARROWEST_COLUMN = 14;

interface Table {
  header: string[];
  rows: string[][];
  align: ("left" | "center" | "right" | null)[];
}

/** Draws columns where they fit, and otherwise each row as a record of its own. */
export function drawTable(table: Table, canvas: Canvas): string[] {
  const { header, rows, align } = table;
  const { paint } = canvas;
  const widths = columnWidths(table, canvas.width);
  if (!widths) return drawRecords(table, canvas);

  const drawRow = (cells: string[]) => {
    const wrapped = widths.map((width, column) => wrap(cells[column] ?? "", width));
    return Array.from({ length: Math.max(...wrapped.map(({ length }) => length)) }, (_, line) => {
      const padded = widths.map((width, column) => {
        const text = wrapped[column]?.[line] ?? "";
        const padding = " ".repeat(Math.max(width - stringWidth(text), 0));
        return align[column] === "right" ? padding + text : text + padding;
      });
      return padded.join(GAP).trimEnd();
    });
  };
  const drawn = rows.map(drawRow);
  return [
    ...drawRow(header.map((cell) => paint("bold", cell))),
    paint("grey", widths.map((width) => "─".repeat(width)).join(GAP)),
    ...(drawn.some((lines) => lines.length > 1) ? stack(drawn) : drawn.flat()),
  ];
}

/** Narrow columns get what they need, and the wide ones share the rest. */
function columnWidths({ header, rows }: Table, width: number): number[] | undefined {
  const needed = header.map((title, column) =>
    [title, ...rows.map((row) => row[column] ?? "")]
      .flatMap((cell) => cell.split("\n"))
      .reduce((widest, line) => Math.max(widest, stringWidth(line)), 1),
  );
  const room = width - GAP.length * (needed.length - 1);
  for (let cap = width; cap >= NARROWEST_COLUMN; cap--) {
    const widths = needed.map((need) => Math.min(need, cap));
    if (widths.reduce((sum, each) => sum + each) <= room) return widths;
  }
  return undefined;
}

function drawRecords({ header, rows }: Table, canvas: Canvas): string[] {
  if (rows.length === 0) return wrap(header.join(GAP), canvas.width);
  const fields = (row: string[]) =>
    header.map((title, column) => `${title && `${canvas.paint("bold", title)}: `}${row[column] ?? ""}`);
  return stack(rows.map((row) => hang("• ", canvas, ({ width }) => wrap(fields(row).join("\n"), width))));
}
