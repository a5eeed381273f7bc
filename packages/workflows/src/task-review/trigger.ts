import { keywords } from "../text/index.js";
import { type COMPLAINTS, complaintIn } from "./complaints.js";

const REPEATED_REVIEW = keywords(
  `反复审, 反复检查, 反复核, 多轮审, 多轮评审, 多次审, 多审几, 多检查几, 交叉审, 复审,
  repeated review, review it repeatedly, review repeatedly, rounds of review, review rounds, multi-round review,
  review each step, review every step, review it again, review it twice, double-check, double check`.split(/,\s+/),
);

const OTHER_BINARY_LIMIT = 10;

/** Above how many MiB a file is large, by its extension. */
const BINARY_LIMITS: [extensions: string, mebibytes: number][] = [
  ["pdf", 5],
  ["doc docx xls xlsx ppt pptx odt ods odp", 3],
  ["png jpg jpeg gif bmp webp tif tiff heic avif ico", 2],
  ["mp3 wav flac aac ogg m4a opus wma", 5],
  ["mp4 mov avi mkv webm wmv flv m4v", 30],
  ["zip tar gz tgz bz2 xz zst 7z rar", 15],
  ["exe dll so dylib bin wasm class jar iso dmg sqlite db", OTHER_BINARY_LIMIT],
];

/** A file that the work involves. It counts as text unless it is `binary` or its extension says otherwise. */
interface InvolvedFile {
  path: string;
  bytes?: number;
  lines?: number;
  binary?: boolean;
}

function isLarge({ path, bytes = 0, lines = 0, binary }: InvolvedFile): boolean {
  const extension = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
  const limit = BINARY_LIMITS.find(([names]) => names.split(" ").includes(extension))?.[1];
  if (limit === undefined && !binary) return bytes > 50 * 1024 || lines > 500;
  return bytes > (limit ?? OTHER_BINARY_LIMIT) * 2 ** 20;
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
  const [asked] = messages.flatMap((message) => REPEATED_REVIEW.exec(message)?.[0] ?? []);
  const large = new Set(files.filter(isLarge).map(({ path }) => path));

  const reasons: TriggerReason[] = [];
  if (subtasks > 6) reasons.push({ kind: "subtasks", detail: String(subtasks) });
  if (minutes > 10) reasons.push({ kind: "minutes", detail: String(minutes) });
  if (paths.size > 5) reasons.push({ kind: "files", detail: String(paths.size) });
  if (domains.size > 1) reasons.push({ kind: "domains", detail: [...domains].join(", ") });
  if (complaints.length >= 2) reasons.push({ kind: "complaints", detail: complaints.join(", ") });
  if (asked) reasons.push({ kind: "repeated-review", detail: asked });
  for (const path of large) reasons.push({ kind: "large-file", detail: path });
  return { review: reasons.length > 0, reasons };
}
