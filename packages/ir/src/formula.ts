import { z } from "zod";
import { ParamName } from "./template";

/** Each operation, with the fewest and the most operands that it takes. */
export const OPERATIONS = {
  value: [1, 1],
  today: [0, 0],
  "+": [2, 2],
  "-": [1, 2],
  "*": [2, 2],
  "/": [2, 2],
  "&": [2, 2],
  "==": [2, 2],
  "!=": [2, 2],
  "<": [2, 2],
  "<=": [2, 2],
  ">": [2, 2],
  ">=": [2, 2],
  and: [2, 2],
  or: [2, 2],
  not: [1, 1],
  if: [3, 3],
  round: [1, 2],
  min: [2, 20],
  max: [2, 20],
  days: [1, 1],
  weeks: [1, 1],
  months: [1, 1],
  years: [1, 1],
} as const;
export type Operation = keyof typeof OPERATIONS;

export const isOperation = (name: string): name is Operation => Object.hasOwn(OPERATIONS, name);

/** A text, a number, a parameter or computed value, a key or output, or a further formula. */
export type Term = string | { number: string } | { param: string } | { key: string } | Formula;

/** An operation on terms. It is data: it has no loop and no call, and reaches nothing but its terms. */
export interface Formula {
  op: Operation;
  of: Term[];
}

export const Formula: z.ZodType<Formula> = z.lazy(() =>
  z
    .strictObject({
      op: z.enum(Object.keys(OPERATIONS).filter(isOperation)),
      of: z.array(
        z.union([
          z.string(),
          z.strictObject({ number: z.string().regex(/^-?\d{1,50}(\.\d{1,50})?$/) }),
          z.strictObject({ param: ParamName }),
          z.strictObject({ key: z.string().min(1) }),
          Formula,
        ]),
      ),
    })
    .refine(({ op, of }) => of.length >= OPERATIONS[op][0] && of.length <= OPERATIONS[op][1], {
      error: "the operation takes another number of terms",
    }),
);

/** A value that a run works out. Steps know it as a parameter of its name. */
export const Computed = z.strictObject({
  formula: Formula,
  /** A number is typed with exactly this many decimals. One that has more halts the run. */
  places: z.int().min(0).max(10).optional(),
  decimal: z.literal(",").optional(),
  /** How a date is typed, such as "D MMM YYYY", and the language of its month. By default as 2026-07-08. */
  date: z.strictObject({ pattern: z.string().min(1), locale: z.string().optional() }).optional(),
});
export type Computed = z.infer<typeof Computed>;

/** Unless it holds, the run ends with the outcome before the step. */
export const Assertion = z.strictObject({
  that: Formula,
  outcome: z.string().regex(/^[\w-]{1,64}$/, "a code holds letters, digits, _ and -"),
});
export type Assertion = z.infer<typeof Assertion>;

/** The operators that stand between their terms, by how tightly they bind. */
export const PRECEDENCE: Partial<Record<Operation, number>> = {
  ...{ or: 1, and: 2, "==": 6, "!=": 6, "<": 7, "<=": 7, ">": 7, ">=": 7 },
  ...{ "&": 8, "+": 9, "-": 9, "*": 10, "/": 10 },
};

/** A formula as its author would write it. */
export function showFormula(term: Term, around = 0): string {
  if (typeof term === "string") return JSON.stringify(term);
  if ("number" in term) return term.number;
  if (!("op" in term)) return "param" in term ? term.param : term.key.replace(/^read-/, "");
  const { op, of } = term;
  const [first = "", second] = of;
  const binds = PRECEDENCE[op];
  if (op === "today") return op;
  if (op === "value") return showFormula(first, around);
  if (op === "-" && second === undefined) return `-${showFormula(first, Number.POSITIVE_INFINITY)}`;
  if (/^(day|week|month|year)s$/.test(op) && !(typeof first === "object" && "op" in first))
    return `${showFormula(first)} ${op}`;
  if (binds === undefined) return `${op}(${of.map((it) => showFormula(it)).join(", ")})`;
  const text = `${showFormula(first, binds)} ${op} ${showFormula(second ?? "", binds + 1)}`;
  return binds < around ? `(${text})` : text;
}
