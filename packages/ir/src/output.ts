import { cellWords, parseDate, readNumber } from "@flow/locale";
import { z } from "zod";

export const OutputValue = z.union([z.string(), z.number()]);
export type OutputValue = z.infer<typeof OutputValue>;

const described = { description: z.string().optional() };

/** The type of a value that a workflow reads and returns. */
export const Output = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("text"), ...described }),
  /** "$1,234.50" gives 1234.5. */
  z.strictObject({ type: z.literal("number"), decimal: z.enum([".", ","]), ...described }),
  /** Gives an ISO date. `order` is that of the numbers on the page. */
  z.strictObject({ type: z.literal("date"), order: z.enum(["ymd", "dmy", "mdy"]), ...described }),
]);
export type Output = z.infer<typeof Output>;

/** A double holds this many digits exactly. */
const MAX_DIGITS = 15;

/** The bare value that a page's text stands for, or undefined when it is not of the output's type. */
export function outputValue(output: Output, shown: string): OutputValue | undefined {
  switch (output.type) {
    case "text":
      return shown;
    case "number":
      return numberOf(shown, output.decimal);
    case "date":
      return shown.includes(":") ? undefined : parseDate(shown, { order: output.order });
  }
}

function numberOf(shown: string, decimal: "." | ","): number | undefined {
  const [{ value = "", unit = "" } = {}] = readNumber(shown, { decimal });
  // "5 CR" and "3 days" are more than their numbers.
  const isBare = /^(\p{L}{0,3}\p{Sc}|%|[A-Z]{3}|円|)$/u.test(unit) || cellWords.is(unit, "currency");
  return value !== "" && isBare && value.replace(/\D/g, "").length <= MAX_DIGITS ? Number(value) : undefined;
}
