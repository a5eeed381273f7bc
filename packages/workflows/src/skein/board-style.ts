import { html } from "../text/index.js";

export const STYLE = html`<style>
:root {
  color-scheme: light dark;
  font: 15px/1.5 system-ui, sans-serif;
  --faint: light-dark(#59636e, #9aa4b0);
  --line: light-dark(#dde1e6, #30363f);
  --planned: light-dark(#b9c1cb, #566070);
  --blue: light-dark(#0a58ca, #7db1ff);
  --green: light-dark(#176f2c, #63d184);
  --amber: light-dark(#8a5a00, #e8b749);
  --red: light-dark(#b3261e, #ff9189);
}
body { max-width: 62rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; overflow-wrap: anywhere }
html { background: light-dark(#f5f6f8, #11151b); color: light-dark(#1c2127, #e4e8ed) }
h1 { font-size: 1.6rem; margin: 0 0 .5rem }
h2 { font-size: 1.15rem; margin: 2.25rem 0 0 }
h3 { font-size: 1.05rem; margin: 0 }
h4 { font-size: .85rem; margin: 1rem 0 .25rem; color: var(--faint) }
p, ol, pre { margin: .25rem 0 }
pre { white-space: pre-wrap }
code, small, th { font-size: .85rem; font-weight: 400; color: var(--faint) }
small { display: block }
.counts { display: flex; flex-wrap: wrap; gap: .5rem; margin-bottom: 1.25rem }
details { margin: .75rem 0; border: 1px solid var(--line); border-radius: 10px; background: light-dark(#fff, #191e26) }
summary { display: grid; grid-template-columns: 1fr 6.5rem 17rem; gap: .5rem 1rem; align-items: start; padding: .85rem 1rem; cursor: pointer }
summary h3::before { content: "▸"; display: inline-block; width: 1rem; color: var(--faint) }
summary small { padding-left: 1rem }
details[open] > summary h3::before { content: "▾" }
details > div { padding: 0 1rem .75rem 2rem }
table { width: 100%; border-collapse: collapse; margin-top: .75rem }
tr { display: grid; grid-template-columns: 1fr 6.5rem 17rem; gap: .25rem 1rem; padding: .45rem 0 }
tbody tr { border-top: 1px solid var(--line) }
th, td { padding: 0; text-align: left }
.status { padding: .1rem .6rem; border-radius: 1rem; font-size: .85rem; color: var(--faint); background: color-mix(in srgb, currentColor 13%, transparent) }
.running, .checking { color: var(--blue) }
.done { color: var(--green) }
.waiting { color: var(--amber) }
.failed, .interrupted, .stopped { color: var(--red) }
.times { display: grid; grid-template-columns: 4.5rem 1fr 5.5rem; gap: 0 .5rem; align-items: center; font-size: .85rem; color: var(--faint) }
.times b { font-weight: 500; text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
.bar { height: .45rem; border-radius: .25rem; background: currentColor }
.bar.planned { color: var(--planned) }
@media (max-width: 44rem) {
  summary, tr { grid-template-columns: 1fr auto }
  summary > .times, td:last-child { grid-column: 1 / -1 }
  summary > .times { padding-left: 1rem }
  thead { display: none }
}
</style>`;
