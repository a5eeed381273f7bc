/** The page's one style sheet. Its panels have the diagram's background, in light and in dark. */
export const STYLE = `
:root { color-scheme: light dark; --page: #f5f6f8; --panel: #fff; --inset: #f7f8fa; --line: #dfe3e8; --text: #1c2128;
  --quiet: #5b6572; --good: #17753a; --bad: #c4232e; --busy: #0b62cc; --held: #8a5c00; --card: #e0a526;
  --mono: ui-monospace, "SF Mono", "Cascadia Code", Menlo, Consolas, "DejaVu Sans Mono", monospace }
@media (prefers-color-scheme: dark) { :root { --page: #06090d; --panel: #0d1117; --inset: #141a22; --line: #28303a;
  --text: #e8edf3; --quiet: #98a2ae; --good: #4ac263; --bad: #ff7169; --busy: #62abff; --held: #e0aa38 } }
* { box-sizing: border-box }
body { margin: 0; background: var(--page); color: var(--text); overflow-wrap: anywhere;
  font: 14px/1.5 Inter, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif }
main { max-width: 1120px; margin: auto; padding: 32px 24px 64px }
p, figure, pre, dl, dd { margin: 0 }
b, strong { font-weight: 600 }
code, pre, .diff { font: 12.5px/1.55 var(--mono) }
pre { padding: 12px 16px; max-height: 26rem; overflow: auto; background: var(--inset) }
small, .quiet, dt { color: var(--quiet) }
small { font-size: 12px; font-weight: 400 }
h1 { margin: 10px 0 20px; font-size: 26px; line-height: 1.25; font-weight: 650; letter-spacing: -.02em;
  max-height: 5.2em; overflow: auto }
h2 { margin: 28px 0 10px; font-size: 17px; font-weight: 650; letter-spacing: -.01em }
h3 { margin: 0; font-size: 14px; font-weight: 600 }
.text { white-space: pre-wrap }
.grow { flex: 1; min-width: 9rem }
.dot { display: inline-block }
.dot::before { content: "·"; margin: 0 8px 0 4px }
.scroll { overflow: auto; max-height: 56rem }
.figure { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
.warning { color: var(--held) }
.good { --tone: var(--good) } .bad { --tone: var(--bad) } .busy { --tone: var(--busy) }
.held { --tone: var(--held) } .plain { --tone: var(--quiet) }
.badge { display: inline-block; padding: 1px 9px; border-radius: 11px; font-size: 12px; font-weight: 600;
  color: var(--tone); background: color-mix(in srgb, var(--tone) 12%, var(--panel)) }
td .badge { white-space: nowrap }
.notice { margin-bottom: 16px; padding: 12px 16px; border-radius: 10px; border: 1px solid var(--tone);
  background: color-mix(in srgb, var(--tone) 7%, var(--panel)) }
.notice b { color: var(--tone) }
.panel, .tiles > div { background: var(--panel); border: 1px solid var(--line); border-radius: 10px; overflow: hidden }
.panel + .panel { margin-top: 12px }
.panel > * + * { border-top: 1px solid var(--line) }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); gap: 10px }
.tiles > div { display: grid; padding: 12px 16px }
.tiles span { font-size: 12px; color: var(--quiet) }
.tiles b { font-size: 21px; letter-spacing: -.02em }
nav { display: flex; flex-wrap: wrap; gap: 4px 20px; margin-top: 18px }
nav a { color: var(--busy); text-decoration: none; font-weight: 500 }
nav a:hover { text-decoration: underline }

table { width: 100%; border-collapse: collapse; overflow-wrap: normal }
th, td { padding: 8px 16px; text-align: left }
th { font-size: 12px; font-weight: 500; color: var(--quiet); white-space: nowrap }
td { border-top: 1px solid var(--line) }
td small, summary .grow small, summary q { display: block }
.plan { display: flex; flex-wrap: wrap }
.plan > figure { flex: 1 1 auto; display: flex; min-width: 18rem; padding: 16px; box-shadow: 1px 1px var(--line) }
.plan img { margin: auto; flex: none }
.fits-phone img { max-width: 100%; height: auto }
@media (min-width: 900px) { .fits-desk img { max-width: 100%; height: auto } }
.plan > div { flex: 3 1 30rem }

h3, summary, .finding { display: flex; flex-wrap: wrap; align-items: baseline; gap: 2px 12px; padding: 10px 16px }
summary { cursor: pointer; list-style: none; position: relative; padding-left: 34px }
summary::-webkit-details-marker { display: none }
summary::before { content: ""; position: absolute; left: 16px; top: 17px; width: 6px; height: 6px; rotate: -45deg;
  border: solid var(--quiet); border-width: 0 1.5px 1.5px 0 }
[open] > summary::before { rotate: 45deg; top: 15px }
summary:hover { background: var(--inset) }
summary q { margin-top: 4px; font-style: italic }
.inset { padding: 12px 16px 12px 34px; background: var(--inset) }
.inset > * + *, .prose > * + * { margin-top: 10px }
.prose h4 { margin: 16px 0 0 } .prose > h4:first-child { margin: 0 }
.prose p, .prose li { white-space: pre-line }
.prose pre, .prose .scroll { border: 1px solid var(--line); border-radius: 6px; background: var(--panel) }
ul, ol { margin: 0; padding-left: 20px }
blockquote { margin: 0; padding-left: 12px; border-left: 3px solid var(--line) }
.options { display: flex; flex-wrap: wrap; gap: 6px; padding: 0; list-style: none; color: var(--quiet) }
.options li { padding: 3px 10px; border: 1px solid var(--line); border-radius: 6px; background: var(--panel) }
.options .chosen { color: var(--busy); border-color: var(--busy); font-weight: 600 }
dl { display: grid; grid-template-columns: fit-content(35%) minmax(0, 1fr); gap: 3px 16px }
.verdict { display: grid; grid-template-columns: 14rem minmax(0, 1fr) }
.verdict > :first-child { display: flex; justify-content: space-between; align-items: baseline; padding: 10px 16px }
.verdict p.text { padding: 10px 16px }

.chart { position: relative; padding: 10px 0; --name: 15rem; --time: 6.5rem }
.row { position: relative; display: grid; grid-template-columns: var(--name) minmax(0, 1fr) var(--time);
  align-items: center; height: 21px; font-size: 12.5px; color: var(--quiet) }
.row:hover { background: color-mix(in srgb, var(--quiet) 9%, transparent) }
.row.phase { color: var(--text); font-weight: 600 } .row.task, .row.audit { color: var(--text) }
.row .name { padding: 0 8px 0 16px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
.depth-1 .name { text-indent: 12px } .depth-2 .name { text-indent: 24px } .depth-3 .name { text-indent: 36px }
.row svg { width: 100%; height: 11px } .row.phase svg { height: 5px }
.row .figure { padding-right: 16px; font-weight: 400; color: var(--quiet) }
.waits { position: absolute; top: 0; left: var(--name); width: calc(100% - var(--name) - var(--time)); height: 100% }
.row.task rect.agent { y: 30%; height: 40% }
rect { fill: var(--tone) } rect.task, rect.audit { fill-opacity: .55 }
rect.phase:not(.bad) { fill: var(--quiet) } rect.agent:not(.bad) { fill: var(--busy) } rect.card { fill: var(--card) }
rect.wait { fill: var(--quiet); fill-opacity: .13 }
.legend { display: flex; flex-wrap: wrap; gap: 2px 16px; padding: 8px 16px; font-size: 12px; color: var(--quiet) }
.legend svg { width: 10px; height: 10px; margin-right: 6px }
.ends { margin-left: auto }

.diff { border-top: 1px solid var(--line) } .diff:empty { display: none }
.diff div { display: flex }
.diff i { flex: none; width: 3.2rem; padding-right: 8px; text-align: right; font-style: normal; color: var(--quiet);
  user-select: none }
.diff span { min-width: 0; padding: 0 8px; white-space: pre-wrap; tab-size: 4 }
.added { background: color-mix(in srgb, var(--good) 11%, var(--panel)) }
.removed { background: color-mix(in srgb, var(--bad) 11%, var(--panel)) }
.hunk { color: var(--quiet); background: var(--inset) }
.counts * { text-decoration: none; font-weight: 600 } ins { color: var(--good) } del { color: var(--bad) }

@media (max-width: 640px) {
  main { padding: 20px 12px 40px } h1 { font-size: 21px }
  th, td { padding: 8px 5px; font-size: 12px } :is(th, td):first-child { padding-left: 12px } :is(th, td):last-child { padding-right: 12px }
  .chart { --name: 8.5rem; --time: 5.2rem }
  .verdict { display: block } .inset { padding-left: 16px } .diff i { width: 2.2rem; padding-right: 4px }
}
@media print { .scroll, pre, h1 { max-height: none } nav { display: none } }
`;
