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
export type Complaint = Exclude<keyof typeof COMPLAINTS, "except">;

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

const REPEATED_REVIEW = keywords([
  ...["反复审", "反复检查", "反复核", "多轮审", "多轮评审", "多次审", "多审几", "多检查几", "交叉审", "复审"],
  ...[
    "repeated review",
    "review it repeatedly",
    "review repeatedly",
    "rounds of review",
    "review rounds",
    "multi-round review",
  ],
  ...["review each step", "review every step", "review it again", "review it twice", "double-check", "double check"],
]);

/** Above how many MiB a file is large, by its extension. */
const BINARY_LIMITS: [extensions: string, mebibytes: number][] = [
  ["pdf", 5],
  ["doc docx xls xlsx ppt pptx odt ods odp", 3],
  ["png jpg jpeg gif bmp webp tif tiff heic avif ico", 2],
  ["mp3 wav flac aac ogg m4a opus wma", 5],
  ["mp4 mov avi mkv webm wmv flv m4v", 30],
  ["zip tar gz tgz bz2 xz zst 7z rar", 15],
];

/** A file that the work involves. It counts as text unless it is `binary` or its extension says otherwise. */
export interface InvolvedFile {
  path: string;
  bytes?: number;
  lines?: number;
  binary?: boolean;
}

function isLarge({ path, bytes = 0, lines = 0, binary }: InvolvedFile): boolean {
  const extension = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
  const limit = BINARY_LIMITS.find(([names]) => names.split(" ").includes(extension))?.[1] ?? (binary ? 10 : undefined);
  return limit === undefined ? bytes > 50 * 1024 || lines > 500 : bytes > limit * 2 ** 20;
}

/** What is known about a piece of work. All of it is optional. */
export interface Workload {
  subtasks?: number;
  minutes?: number;
  files?: InvolvedFile[];
  /** Technical domains, such as `database` and `frontend`. */
  domains?: string[];
  /** What the user has said, one message each. */
  messages?: string[];
  /** Replaces any of the lists in `COMPLAINTS`. */
  complaints?: Partial<typeof COMPLAINTS>;
}

/** One reason for a reviewed run, with the number or the name behind it. */
export interface TriggerReason {
  kind: "subtasks" | "minutes" | "files" | "domains" | "complaints" | "repeated-review" | "large-file";
  detail: string;
}

/** Whether some work calls for task-review, and why. */
export function shouldReview(work: Workload): { review: boolean; reasons: TriggerReason[] } {
  const { subtasks = 0, minutes = 0, files = [], messages = [] } = work;
  const paths = new Set(files.map(({ path }) => path));
  const domains = new Set(work.domains?.map((domain) => domain.trim().toLowerCase()).filter(Boolean));
  const complaints = messages.flatMap((message) => complaintIn(message, work.complaints) ?? []);
  const asked = messages.flatMap((message) => REPEATED_REVIEW.exec(message)?.[0] ?? []);
  const found: [TriggerReason["kind"], boolean, unknown][] = [
    ["subtasks", subtasks > 6, subtasks],
    ["minutes", minutes > 10, minutes],
    ["files", paths.size > 5, paths.size],
    ["domains", domains.size > 1, [...domains].join(", ")],
    ["complaints", complaints.length >= 2, complaints.join(", ")],
    ["repeated-review", asked.length > 0, asked[0]],
  ];
  const reasons = [
    ...found.flatMap(([kind, holds, detail]) => (holds ? { kind, detail: String(detail) } : [])),
    ...files.filter(isLarge).map(({ path }) => ({ kind: "large-file" as const, detail: path })),
  ];
  return { review: reasons.length > 0, reasons };
}
