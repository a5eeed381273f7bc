import { digest, type Gate, type Steps } from "@gatewright/core";

/** A digest of JSON content, to store beside it. Content that no longer gives the same seal has been edited since. */
export const sealOf = (content: unknown) => `sha256:${digest(content)}`;

/** `changed` voids an approval: the `content` is no longer what the card showed, which is what `seal` covers. */
export interface Confirmed<Content, Id> {
  status: "answered" | "changed";
  option: Id;
  text: string;
  content: Content;
  seal: string;
}

/**
 * Shows a card about content that can be edited while the card is open. The answer counts only if `read`, in a step
 * after it, still gives that content. `abort` always counts.
 */
export async function confirm<Content, const Id extends string>(
  steps: Steps,
  { content, card, read }: { content: Content; card: Gate<Id>; read(steps: Steps): Promise<Content> },
): Promise<Confirmed<Content, Id>> {
  const seal = sealOf(content);
  const { option, text } = await steps.gate("card", { ...card, subject: { ...Object(card.subject), seal } });
  const now = option === "abort" ? content : await read(steps.scope("read"));
  return { status: sealOf(now) === seal ? "answered" : "changed", option, text, content: now, seal };
}
