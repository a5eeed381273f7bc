import { isSimplifiedChinese } from "@gatewright/core";
import type { Environment } from "@gatewright/core/process";
import { z } from "zod";
import { en, type Messages } from "./en.js";
import { zh } from "./zh.js";

function canonical(tag: string): string | undefined {
  try {
    return /^[a-z]{2,3}(?![a-z])/i.test(tag) ? new Intl.Locale(tag.replaceAll("_", "-")).baseName : undefined;
  } catch {
    return undefined;
  }
}

/** A BCP 47 language tag, as people type it: `zh_cn` reads as `zh-CN`. */
export const languageSchema = z
  .string()
  .trim()
  .refine(canonical, "Give a language tag, such as en or zh-CN")
  .overwrite((tag) => canonical(tag) ?? tag);

/** The language of the system's locale. A region is kept only for Chinese, where it decides the script. */
export function systemLanguage(env: Environment): string {
  const tag = canonical((env.LC_ALL || env.LC_MESSAGES || env.LANG || "").replace(/[.@].*/, "")) ?? "en";
  return tag.startsWith("zh") ? tag : new Intl.Locale(tag).language;
}

/** Cards come in Simplified Chinese for the tags that mean it, and in English for all others. */
export function messagesFor(language = "en"): Messages {
  return isSimplifiedChinese(language) ? zh : en;
}

/** Adds a workflow's own words to the shared ones. Its `options`, if any, join the labels that `offer` knows. */
export function catalogue<Words extends object & { options?: Record<string, string> }>(words: {
  en: Words;
  zh: NoInfer<Words>;
}): (language?: string) => Messages & Words {
  const join = (shared: Messages, own: Words) => ({
    ...shared,
    ...own,
    options: { ...shared.options, ...own.options },
  });
  const [english, chinese] = [join(en, words.en), join(zh, words.zh)];
  return (language) => (messagesFor(language) === zh ? chinese : english);
}
