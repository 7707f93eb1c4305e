import { labelWords } from "@flow/locale";
import { type Role, roleOf } from "./label-role";
import { type Field, type TextOptions, toFields } from "./reading";
import { type Shape, shapeOf } from "./shape";
import { stableText } from "./stable-text";
import { isStub } from "./stub";
import { MAX_PHRASE_LENGTH } from "./vocabulary";

/** "text" is a key only when nothing else tells the record apart. */
export type KeyKind = "identifier" | "name" | "date" | "text";

export interface Assessment {
  kind: KeyKind | "changing";
  shape: Shape;
  role: Role | undefined;
}

const BY_SHAPE: Readonly<Record<Shape, Assessment["kind"]>> = {
  empty: "changing",
  elapsed: "changing",
  changing: "changing",
  number: "changing",
  quantity: "changing",
  status: "changing",
  action: "changing",
  date: "date",
  unique: "identifier",
  code: "identifier",
  contact: "text",
  sentence: "text",
  "lower-case": "text",
  words: "name",
};

/** Codes that name a kind of thing, so that many records share them: a year, a bed, a dose, a version, a file. */
const SHARED_CODE =
  /^(?:(?:19|20)\d\d|\d{1,3}[a-z]{1,3}|v?\d+(?:\.\d+)+|v\d+|.*\.[a-z]{2,4}|[a-z]\d\d\.\d+)$/i;

/** The text, a label of up to three words that opens it, and the rest. */
function afterLatest(text: string): string[] | undefined {
  if (!labelWords.opens(text, "latestInline")) return undefined;
  const words = text.split(/\s/);
  const length = [3, 2, 1].find(
    (it) => it < words.length && labelWords.is(words.slice(0, it).join(" "), "latestInline"),
  );
  return length ? [text, words.slice(0, length).join(" "), words.slice(length).join(" ")] : undefined;
}

/** A label within the text: "Status: Active", "MRN P1", "Order #123", "Assigned to Bob". */
function inlineLabel(text: string): { role: Role; value: string } | undefined {
  if (text.length > MAX_PHRASE_LENGTH * 2) return undefined;
  const match =
    /^([^\d:：]{1,30})[:：]\s*(\S.*)$/.exec(text) ??
    afterLatest(text) ??
    /^([^\d\s]+(?: [^\d\s]+)?) (\S*\d[\d\s,.()-]*\S*)$/.exec(text);
  const [, label, value] = match ?? [];
  if (label === undefined || value === undefined) return undefined;
  // "iPhone" is a product, though a field named "homePhone" is a phone.
  const role = roleOf(label.toLowerCase());
  if (role === undefined) return undefined;
  // "Jane Price 1980-01-01" and "Total Recall 2" hold a label's word, but are no label and value.
  const loose = !/[:：]\s|：/.test(text) && /\s[A-Z][a-z]/.test(label) && role !== "identifier";
  return loose ? undefined : { role: role === "position" ? "identifier" : role, value };
}

function kindFor(role: Role | undefined, shape: Shape, text: string): Assessment["kind"] {
  const timed = shape === "elapsed" || shape === "changing";
  if (role === "changing" || (shape === "empty" && (role !== "name" || !/\p{L}{4}/u.test(text))))
    return "changing";
  if (role === "detail" || role === "note") return timed || shape === "status" ? "changing" : "text";
  if (role === "name") return shape === "date" ? "date" : shape === "elapsed" ? "changing" : "name";
  if (timed || shape === "date") return BY_SHAPE[shape];
  if (role === "identifier")
    return /\d/.test(text) || !/\s/.test(text.trim()) ? (shape === "status" ? "name" : "identifier") : "name";
  if (role === "entity" || role === "position") {
    if (shape === "number" || shape === "code" || shape === "unique") return "identifier";
    return shape === "quantity" ? "changing" : "name";
  }
  if (role === "date" && (shape === "code" || shape === "number")) return "date";
  if (shape === "code" && SHARED_CODE.test(text.trim())) return "name";
  return BY_SHAPE[shape];
}

function assessWhole({ text: whole, label }: Field, options: TextOptions): Assessment {
  const outer = roleOf(label);
  const plain = shapeOf(whole, options);
  const composite = plain === "words" || plain === "lower-case" || plain === "sentence";
  const text = composite ? stableText(whole, options) : whole;
  const inline = composite && outer !== "changing" && outer !== "note" ? inlineLabel(text.trim()) : undefined;
  // Under "Title", "Status: report" is a title. Under "Patient", "MRN P1" is still an identifier.
  if (inline && (outer !== "name" || inline.role === "identifier")) {
    const shape = shapeOf(inline.value, options);
    return { kind: kindFor(inline.role, shape, inline.value), shape, role: inline.role };
  }
  const shape = text === whole ? plain : shapeOf(text, options);
  const kind = kindFor(outer, shape, text);
  // Under a label that no list knows, a code may be a foreign key and lower-case words may be a name.
  const unknown = label !== undefined && outer === undefined;
  // A plural heads a count: "Clicks", "Downloads".
  if (unknown && /[a-rt-z]s$/.test(label) && /^[1-9]\d*$/.test(text))
    return { kind: "changing", shape: "quantity", role: outer };
  return {
    kind: unknown && (shape === "lower-case" || shape === "code") ? "name" : kind,
    shape,
    role: outer,
  };
}

export function assess(field: Field, options: TextOptions): Assessment {
  const own = assessWhole(field, options);
  // Many records share the last digits of a number.
  return own.kind === "identifier" && isStub(field.text) ? { ...own, kind: "name" } : own;
}

/** What one field is on its own, from its label and the shape of its value. */
export function kindOf(field: Field, options: TextOptions = {}): KeyKind | "changing" {
  const [checked = field] = toFields([field], "field");
  return assess(checked, options).kind;
}
