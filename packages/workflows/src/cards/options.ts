import type { CardOption } from "@gatewright/core";

/**
 * A card's options, in order and labelled in the run's language. `false` leaves one out, and `"required"` or
 * `"optional"` says that it takes a text.
 */
export function offer<Offered extends string>(
  say: { options: Record<NoInfer<Offered>, string> },
  options: Record<Offered, boolean | "required" | "optional">,
): CardOption<Offered>[] {
  return (Object.keys(options) as Offered[]).flatMap((id) => {
    const text: boolean | "required" | "optional" = options[id];
    return text === false ? [] : { id, label: say.options[id], ...(text !== true && { text }) };
  });
}

/** An agent's own choices as options. Their ids are made here, so that an agent can't call one `abort`. */
export function numbered(choices: readonly string[]): CardOption<`option-${number}`>[] {
  return choices.map((label, index) => ({ id: `option-${index + 1}`, label }));
}
