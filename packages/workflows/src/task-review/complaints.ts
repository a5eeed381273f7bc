import { keywords } from "../text/index.js";

/** The phrases that make a message a complaint, by class. `except` holds those that only look like one. */
export const COMPLAINTS = {
  rejection: [
    "不对",
    "错了",
    "不行",
    "不符合",
    "不是我要的",
    "that's wrong",
    "this is wrong",
    "it's wrong",
    "still wrong",
    "is incorrect",
    "not right",
    "not correct",
    "no good",
    "doesn't work",
    "not what i asked",
    "not what i want",
    "not what i wanted",
  ],
  change: [
    "改一下",
    "重新做",
    "调整",
    "换成",
    "change it",
    "change that",
    "redo",
    "do it again",
    "start over",
    "adjust it",
    "adjust that",
    "replace it with",
  ],
  omission: [
    "少了",
    "缺了",
    "漏了",
    "还有呢",
    "you missed",
    "you forgot",
    "you left out",
    "is missing",
    "are missing",
    "still missing",
    "what about the rest",
  ],
  quality: [
    "太简单",
    "不够详细",
    "质量差",
    "敷衍",
    "too simple",
    "too shallow",
    "not detailed enough",
    "poor quality",
    "low quality",
    "sloppy",
    "half-hearted",
  ],
  offCourse: [
    "跑题了",
    "偏了",
    "理解错了",
    "off topic",
    "off-topic",
    "off track",
    "you misunderstood",
    "missed the point",
  ],
  except: ["不对称", "不对外", "不对齐", "不对等", "减少了"],
};

/** A class of complaint. */
type Complaint = Exclude<keyof typeof COMPLAINTS, "except">;

/** The class of a message's complaint, if it has one. Where phrases of several classes appear, the longest decides. */
export function complaintIn(message: string, lists: Partial<typeof COMPLAINTS> = {}): Complaint | undefined {
  const { except, ...classes } = { ...COMPLAINTS, ...lists };
  const rest = message.split(keywords(except)).join("\0");
  const found = Object.entries(classes).flatMap(([name, phrases]) => {
    const match = keywords(phrases).exec(rest);
    return match ? { name: name as Complaint, length: match[0].length } : [];
  });
  return found.sort((a, b) => b.length - a.length)[0]?.name;
}
