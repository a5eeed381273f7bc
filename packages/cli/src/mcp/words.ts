import { isSimplifiedChinese } from "@gatewright/core";

const english = {
  readFirst: "Read the whole card first:",
  choice: "Your choice",
  requiredText: "Your words",
  optionalText: "Your words (optional)",
  options: "Options",
  textNeeded: "This option needs a few words from you.",
  fileChanged: "The file was changed, so your answer did not count. Read it again:",
};

export type Words = typeof english;

const chinese: Words = {
  readFirst: "请先阅读完整卡片：",
  choice: "请选择",
  requiredText: "请说明",
  optionalText: "补充说明（可留空）",
  options: "选项",
  textNeeded: "此选项需要填写说明。",
  fileChanged: "该文件被改动过，刚才的回答无效。请重新阅读：",
};

/** A dialog's own words. Anything but Simplified Chinese gets English. */
export const wordsFor = (language: string): Words => (isSimplifiedChinese(language) ? chinese : english);
