/** Fill and stroke, for light and then for dark. */
const statusColours = {
  "done,passed": ["#dafbe1", "#1a7f37", "#12361f", "#3fb950"],
  "running,active": ["#ddf4ff", "#0969da", "#0f2d54", "#58a6ff"],
  "waiting,parked,interrupted": ["#fff8c5", "#9a6700", "#3d2e05", "#d29922"],
  "failed,aborted": ["#ffebe9", "#cf222e", "#4a1619", "#f85149"],
  "skipped,cancelled": ["#ffffff", "#afb8c1", "#0d1117", "#484f58"],
};

function scheme(dark: boolean): string {
  const [page, box, line, text] = dark
    ? ["#0d1117", "#21262d", "#9198a1", "#f0f6fc"]
    : ["#ffffff", "#f6f8fa", "#59636e", "#1f2328"];
  const variables = {
    background: page,
    mainBkg: box,
    nodeBorder: line,
    lineColor: line,
    nodeTextColor: text,
    flowchartEdgeLabelColor: text,
    strokeWidth: "1.25px",
    dropShadow: "none",
  };
  const declared = Object.entries(variables).map(([name, value]) => `--mermaid-${name}:${value}`);
  const byStatus = Object.entries(statusColours).map(([statuses, colours]) => {
    const [fill, stroke] = colours.slice(dark ? 2 : 0);
    const classes = statuses.split(",").map((status) => `.status-${status}`);
    return `:where(.gatewright-diagram :is(${classes}) rect){fill:${fill};stroke:${stroke}}`;
  });
  return `:where(.gatewright-diagram){${declared.join(";")};background:var(--mermaid-background)}${byStatus.join("")}`;
}

/**
 * Colours an SVG by status, for light and dark. Inlined in a page, the rules reach nothing outside the picture, and
 * `:where` lets any rule of the page win over them.
 */
export function styled(svg: string): string {
  const style = `<style>${scheme(false)}@media (prefers-color-scheme:dark){${scheme(true)}}</style>`;
  return svg.replace(/^<svg[^>]*>/, (tag) => tag.replace('class="', 'class="gatewright-diagram ') + style);
}
