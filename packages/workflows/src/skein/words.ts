import { catalogue } from "../text/index.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

export const wordsFor = catalogue({ en, zh });
