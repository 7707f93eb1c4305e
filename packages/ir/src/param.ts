import { parseNumber } from "@flow/locale";
import { z } from "zod";

/** The type of a value that each run is given. */
export const Param = z.strictObject({
  type: z.enum(["text", "number", "email", "date", "file"]),
  /** The application takes this number with a decimal comma. */
  decimal: z.literal(",").optional(),
  /** The application takes a date in this text, so 2027-04-14 is rewritten: [2, ".", 1, ".", 0] gives 14.04.2027. */
  dateAs: z.array(z.union([z.int().min(0).max(2), z.string()])).optional(),
  /** It takes a list of such values, for a loop. */
  list: z.literal(true).optional(),
  /** The author's word that a value names only one record. */
  unique: z.literal(true).optional(),
  /** With no value, the steps that enter it are skipped. */
  optional: z.literal(true).optional(),
  /** Its value in a run that gives none. */
  default: z.string().min(1).optional(),
  description: z.string().optional(),
});
export type Param = z.infer<typeof Param>;

interface Form {
  fits(value: string): boolean;
  expected: string;
}

const FORMS: Record<Param["type"], Form> = {
  text: { fits: () => true, expected: "text" },
  file: { fits: () => true, expected: "the path of a file" },
  number: { fits: (value) => /^-?(\d+(\.\d+)?|\.\d+)$/.test(value), expected: "a number such as 1200.50" },
  email: { fits: (value) => /^[^\s@]+@[^\s@]+$/.test(value), expected: "an email address" },
  date: {
    fits: (value) => /^\d{4}-\d\d-\d\d$/.test(value) && new Date(value).toJSON()?.startsWith(value) === true,
    expected: "a date such as 2026-07-08",
  },
};

/** "1.250" is more than a thousand to whoever writes a decimal comma, so it is refused. */
const WITH_COMMA: Form = {
  fits: (value) =>
    /^-?[\d.]*,\d+$/.test(value)
      ? parseNumber(value, { decimal: "," }) !== undefined
      : FORMS.number.fits(value) && parseNumber(value) !== undefined,
  expected: "a number such as 1200,50",
};

/** The test that a parameter's values must pass, and the same in words. */
export const formOfParam = ({ type, decimal }: Param): Form => (decimal ? WITH_COMMA : FORMS[type]);

/** Whether a run may give no value for it. */
export const mayBeLeftOut = (param: Param) => param.optional === true || param.default !== undefined;

/** What is wrong with how a parameter does without a value. */
export function fallbackProblem(param: Param): string | undefined {
  if (param.list && mayBeLeftOut(param))
    return "a list is neither optional nor has a default: it may be empty";
  if (param.default === undefined) return undefined;
  if (param.optional) return "it is optional or has a default, not both";
  if (param.type === "file") return "a file has no default, since a bundle opens no file by itself";
  const { fits, expected } = formOfParam(param);
  return fits(param.default) ? undefined : `its default must be ${expected}, not "${param.default}"`;
}

/** The key under which a run keeps what a field showed when the step that enters `param` was skipped. */
export const standingKey = (step: string, param: string) => `${step}.without.${param}`;

/** The entries that a run with these keys has skipped. */
export function skippedEntries(
  keys: Readonly<Record<string, string>>,
): { step: string; param: string; standing: string }[] {
  return Object.entries(keys).flatMap(([key, standing]) => {
    const [, step, param] = /^([^.]+)\.without\.(.+)$/.exec(key) ?? [];
    return step && param ? [{ step, param, standing }] : [];
  });
}
