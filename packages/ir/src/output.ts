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
const UNIT = /\p{Sc}|%|\b(?:US|AU|CA|NZ|HK|R)(?=\$)|\b[A-Z]{3}\b|円/gu;
const GROUPED = {
  ".": /^(\d{1,3}(?:[, ']\d{2,3})*[, ']\d{3}|\d*)(?:\.(\d+))?$/,
  ",": /^(\d{1,3}(?:[. ']\d{3})+|\d*)(?:,(\d+))?$/,
};

/** The bare value that a page's text stands for, or undefined when it is not of the output's type. */
export function outputValue(output: Output, shown: string): OutputValue | undefined {
  switch (output.type) {
    case "text":
      return shown;
    case "number":
      return numberOf(shown, output.decimal);
    case "date":
      return dateOf(shown, output.order);
  }
}

function numberOf(shown: string, decimal: "." | ","): number | undefined {
  const bare = shown.normalize("NFKC").replace(/[−–]/g, "-").replaceAll("’", "'").replace(UNIT, "").trim();
  const [, bracketed, led, trailed] = /^\((.*)\)$|^-(.*)$|^(.*)-$/.exec(bare) ?? [];
  const negative = bracketed ?? led ?? trailed;
  const [match, whole = "", fraction = ""] =
    GROUPED[decimal].exec((negative ?? bare.replace(/^\+/, "")).trim()) ?? [];
  const digits = whole.replace(/\D/g, "");
  if (!match || digits.length + fraction.length > MAX_DIGITS) return undefined;
  return Number(`${negative === undefined ? "" : "-"}${digits || 0}.${fraction || 0}`) || 0;
}

function dateOf(shown: string, order: "ymd" | "dmy" | "mdy"): string | undefined {
  const numbers = /^(\d+)[-./](\d+)[-./](\d+)$/.exec(shown.normalize("NFKC"))?.slice(1) ?? [];
  const [year = "", month = "", day = ""] = [..."ymd"].map((part) => numbers[order.indexOf(part)]);
  const iso = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  return z.iso.date().safeParse(iso).data;
}
