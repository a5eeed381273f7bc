export { plainText } from "./plain-text.js";
export { type ProgressOptions, progressPrinter } from "./progress-printer.js";
export { type RenderOptions, renderCard } from "./render-card.js";
export { localPerson, type TerminalAskOptions, terminalAsk } from "./terminal-ask.js";
