import { cellWords, currenciesOf, parseDate, readNumber } from "@flow/locale";
import { z } from "zod";

export const OutputValue = z.union([z.string(), z.number()]);
export type OutputValue = z.infer<typeof OutputValue>;

/** A row of a table, or a pass of a loop. An empty cell is null. */
export const OutputRecord = z.record(z.string(), OutputValue.nullable());
export type OutputRecord = z.infer<typeof OutputRecord>;

function scalars<Shape extends z.ZodRawShape>(shape: Shape) {
  return [
    z.strictObject({ type: z.literal("text"), ...shape }),
    /** "$1,234.50" gives 1234.5. */
    z.strictObject({ type: z.literal("number"), decimal: z.enum([".", ","]), ...shape }),
    /** Gives an ISO date. `order` is that of the numbers on the page. */
    z.strictObject({ type: z.literal("date"), order: z.enum(["ymd", "dmy", "mdy"]), ...shape }),
  ] as const;
}

const described = { description: z.string().optional() };

/** A column of a table. Its title is its name in each record. */
export const Column = z.discriminatedUnion("type", scalars({ title: z.string().min(1), ...described }));
export type Column = z.infer<typeof Column>;

const Table = z
  .strictObject({
    type: z.literal("table"),
    columns: z.array(Column).min(1),
    /** The title of a column that tells rows apart. */
    key: z.string().optional(),
    ...described,
  })
  .refine(({ columns }) => new Set(columns.map((it) => it.title)).size === columns.length, {
    error: "two columns have one title",
  })
  .refine(({ columns, key }) => key === undefined || columns.some((it) => it.title === key), {
    error: "its key is none of its columns",
  });
export type TableOutput = z.infer<typeof Table>;

/** The type of what a workflow reads and returns. */
export const Output = z.discriminatedUnion("type", [...scalars(described), Table]);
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
    case "table":
      return undefined;
  }
}

function numberOf(shown: string, decimal: "." | ","): number | undefined {
  const [{ value = "", unit = "" } = {}] = readNumber(shown, { decimal });
  // "5 CR" and "3 days" are more than their numbers.
  const isBare = /^(\p{L}{0,3}\p{Sc}|%|[A-Z]{3}|円|)$/u.test(unit) || cellWords.is(unit, "currency");
  return value !== "" && isBare && value.replace(/\D/g, "").length <= MAX_DIGITS ? Number(value) : undefined;
}

/** A cell that shows nothing, or only a dash. */
export const isBlankCell = (text: string) => /^[\s\p{Pd}]*$/u.test(text);

/** The currency or other unit beside an amount. */
export const unitOf = (shown: string, decimal: "." | ",") => readNumber(shown, { decimal })[0]?.unit ?? "";

/** Any other unit may change what a number means. */
export const isCurrency = (unit: string) => currenciesOf(unit).length > 0 || cellWords.is(unit, "currency");

/** An output as lines of text, with at most so many records. */
export function showOutput(
  value: OutputValue | readonly (OutputValue | OutputRecord)[],
  most: number,
): string[] {
  const all = typeof value === "object" ? value : [value];
  const line = (it: OutputValue | OutputRecord) =>
    typeof it === "object"
      ? Object.entries(it)
          .flatMap(([name, cell]) => (cell === null ? [] : `${name}: ${cell}`))
          .join(", ")
      : String(it);
  return [...all.slice(0, most).map(line), ...(all.length > most ? [`and ${all.length - most} more`] : [])];
}
