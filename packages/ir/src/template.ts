import { z } from "zod";

export const ParamName = z
  .string()
  .regex(/^[\p{L}_][\p{L}\p{N}_-]{0,63}$/u, "a name starts with a letter and holds letters, digits, _ and -");

export const SecretName = z
  .string()
  .regex(/^[A-Z][A-Z0-9_]*$/, "a secret's name holds capitals, digits and _");

export const TemplatePart = z.union([
  z.string(),
  z.strictObject({
    param: ParamName,
    /** Its `of` groups of digits, counted from 0, as a field wants them: [1, "/", 2, "/", 0] gives 04/14/2027. */
    groups: z
      .strictObject({ of: z.int().min(2), as: z.array(z.union([z.int().min(0), z.string()])).min(1) })
      .optional(),
  }),
  /** The live value of a subject's key, by the key's id. */
  z.strictObject({ key: z.string().min(1) }),
]);
export type TemplatePart = z.infer<typeof TemplatePart>;

/** Text with holes. The holes are data, not markup, so no text of a user ever needs escaping. */
export const Template = z.union([z.string(), z.array(TemplatePart).min(1)]);
export type Template = z.infer<typeof Template>;

/** What a run knows: its parameters by name, and the keys of the records that it picked, by key id. */
export interface Bindings {
  params: Readonly<Record<string, string>>;
  keys: Readonly<Record<string, string>>;
}

/** The parts of a template or a pattern. Plain text is one part. */
export function partsOf<Part>(text: string | readonly Part[]): readonly (string | Part)[] {
  return typeof text === "string" ? [text] : text;
}

/** The text of one part, or undefined when the run has no value for it. */
export function fillPart(part: TemplatePart, bindings: Bindings): string | undefined {
  if (typeof part === "string") return part;
  const [values, name] = "param" in part ? [bindings.params, part.param] : [bindings.keys, part.key];
  const value = Object.hasOwn(values, name) ? values[name] : undefined;
  if (!("param" in part) || !part.groups) return value;
  const groups = value && !/\p{L}/u.test(value) ? (value.match(/\d+/g) ?? []) : [];
  if (groups.length !== part.groups.of) return undefined;
  return part.groups.as.map((it) => (typeof it === "string" ? it : groups[it])).join("");
}

/** The template's text, or undefined when the run has no value for one of its holes. */
export function fillTemplate(template: Template, bindings: Bindings): string | undefined {
  const texts = partsOf(template).map((part) => fillPart(part, bindings));
  return texts.includes(undefined) ? undefined : texts.join("");
}
