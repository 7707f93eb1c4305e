import { z } from "zod";
import type { SentRequest } from "./address";
import { codesFor, kindOfCode, namesCommand, namesDecision } from "./codes";
import { labelDigest } from "./label-digest";
import { centsOf, spellingsOf } from "./spellings";

/** One value of a request, by where it came from. The value itself is never kept. */
export const RequestField = z.strictObject({
  name: z.string(),
  /** The steps that entered it. */
  from: z.array(z.string()).optional(),
  /** It gives that amount in hundredths. */
  cents: z.literal(true).optional(),
  /** The step that picked the record whose id it is. */
  idOf: z.string().optional(),
  /** Why else it may differ in another run: it is a token or a time, names the subject, or stood in a field of its form. */
  varies: z.enum(["token", "subject", "form"]).optional(),
  /** Of a constant. It is too short to give the value away. */
  digest: z.string().optional(),
  /** The constant is a code that nobody sets, and so is compared in every run. */
  steady: z.enum(["word", "number"]).optional(),
});
export type RequestField = z.infer<typeof RequestField>;

/** What a demonstration or a run has had in hand by the time of a request. */
export interface ValueSources {
  /** What each step entered, in each of its spellings. */
  entered: readonly { step: string; texts: readonly string[] }[];
  /** The keys and hidden ids of the records that were picked. */
  subject: readonly string[];
  /** Those of them that surely are a record's id, by the step that picked it. */
  ids?: ReadonlyMap<string, readonly string[]>;
  /** What the page's fields held. */
  form: readonly string[];
  /** The names of the form's fields that a person sets. */
  settable?: readonly string[];
}

type Request = Pick<SentRequest, "url"> & {
  values?: readonly { name: string; value: string; path?: string }[];
};

const DIGEST_LENGTH = 5;
/** A value this short may equal an entry or an id by chance, so it counts as a constant too. */
const CHANCE_LENGTH = 2;
/** Longer than the ids of records are, a UUID's 32 digits apart. */
const TOKEN_LENGTH = 32;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** What protocols call their one-time values. Such a name only lowers the length that a random value needs. */
const TOKEN_NAME = /[cx]srf|token|nonce|viewstate|eventvalidation|idempotency|request_?id|signature/i;
const ID_NAME = /id$|account|acct|iban|address/i;
const TIME = /^(1\d{9}(\d{3})?|\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d.*)$/;

function isToken(name: string, value: string): boolean {
  if (TIME.test(value)) return true;
  if (!/^[\w+/=.:%|~-]+$/.test(value)) return false;
  if (TOKEN_NAME.test(name)) return value.length >= (/\d/.test(value) ? 6 : 12);
  return value.length >= TOKEN_LENGTH && /\d/.test(value) && !UUID.test(value) && !ID_NAME.test(name);
}

/** The values of its body and query, and the segments of its path that hold a digit, counted from the end. */
function valuesOfRequest({ url, values }: Request): { name: string; value: string }[] {
  const { pathname, searchParams } = new URL(url);
  const segments = pathname
    .replace(/;[^/]*/g, "")
    .split("/")
    .reverse();
  return [
    ...segments.flatMap((value, at) => (/\d/.test(value) ? [{ name: `/${at}`, value }] : [])),
    ...(values?.map(({ name, value, path = name }) => ({ name: path, value })) ??
      [...searchParams].map(([name, value]) => ({ name, value }))),
  ];
}

/** A form's rows are numbered, and may be numbered by their ids. */
const unnumbered = (name: string) => (name.startsWith("/") ? name : name.replace(/\d+/g, "*"));
const digestOf = (value: string) => labelDigest(value).slice(-DIGEST_LENGTH);

/** Every source that explains each of a request's values. */
function explain(request: Request, { entered, subject, form }: ValueSources) {
  const entries = entered.map(({ step, texts }) => ({
    step,
    same: texts.flatMap(spellingsOf),
    cents: texts.flatMap(centsOf),
  }));
  const shown = new Set(subject.length > 0 ? form.flatMap((it) => [...spellingsOf(it), ...centsOf(it)]) : []);
  return valuesOfRequest(request).map(({ name, value }) => {
    const spellings = spellingsOf(value);
    const stepsWith = (way: "same" | "cents") =>
      entries.filter((it) => it[way].some((text) => spellings.includes(text))).map(({ step }) => step);
    const varies = [
      isToken(name, value) && ("token" as const),
      subject.includes(value) && ("subject" as const),
      spellings.some((it) => shown.has(it)) && ("form" as const),
    ];
    return {
      name: unnumbered(name),
      value,
      from: stepsWith("same"),
      centsFrom: stepsWith("cents"),
      varies: varies.filter((it) => it !== false),
      digest: digestOf(value),
    };
  });
}

/** What to keep of a demonstration's request, so that another can be held against it. */
export function fieldsOfRequest(request: Request, sources: ValueSources): RequestField[] {
  const explained = explain(request, sources);
  const settable = new Set(sources.settable?.map(unnumbered));
  const fields = explained.map(({ name, value, from, centsFrom, varies: [varies], digest }): RequestField => {
    const isShort = value.length <= CHANCE_LENGTH;
    const field = { name, ...(isShort && { digest }) };
    if (from.length > 0) return { ...field, from };
    if (centsFrom.length > 0 && varies !== "subject") return { ...field, from: centsFrom, cents: true };
    const mayBeId = varies === "subject" && (!isShort || /^\/|id$/i.test(name));
    const [idOf] = [...(sources.ids ?? [])].findLast(([, ids]) => mayBeId && ids.includes(value)) ?? [];
    // Beside the id 1, another 1 may be a flag, and must not pass for the id when it becomes 2.
    const isShared = explained.some((it) => it.value === value && it.name !== name);
    if (varies === "subject" && !mayBeId && isShared) return { name, digest };
    if (varies) return { ...field, varies, ...(idOf && { idOf }) };
    const isAlone = explained.filter((it) => it.name === name).length === 1;
    const steady = isAlone && !settable.has(name) && kindOfCode(name, value);
    return { name, digest, ...(steady && { steady }) };
  });
  return [...new Map(fields.map((it) => [JSON.stringify(it), it])).values()];
}

/** The field in which the recorded request named a picked record, if this one names only other records there. */
export function strayId(
  recorded: readonly RequestField[],
  request: Request,
  ids: ReadonlyMap<string, readonly string[]>,
): string | undefined {
  const live = valuesOfRequest(request);
  const stray = [...ids].flatMap(([step, own]) => {
    const named = recorded
      .filter(({ idOf }) => idOf === step)
      .flatMap((field) =>
        live.filter((it) => unnumbered(it.name) === field.name).map((it) => ({ ...it, field })),
      );
    const isOwn = named.some(({ value, field }) => own.includes(value) || field.digest === digestOf(value));
    return isOwn ? [] : named;
  });
  return stray[0] && called(stray[0].name);
}

/** Whether the request has every field of the recorded one. */
export function hasFields(recorded: readonly RequestField[], request: Request): boolean {
  const names = new Set(valuesOfRequest(request).map(({ name }) => unnumbered(name)));
  return recorded.every(({ name }) => names.has(name) || name.startsWith("/"));
}

/** The first of these steady fields in which the request has another code, unless that is one of the `shown` texts. */
export function changedCode(
  recorded: readonly RequestField[],
  request: Request,
  shown: readonly string[],
): string | undefined {
  const live = valuesOfRequest(request);
  const isShown = (value: string) => shown.some((it) => it.trim().toLowerCase() === value.toLowerCase());
  return recorded.find(({ name, digest, steady }) => {
    const values = steady ? live.filter((it) => unnumbered(it.name) === name).map(({ value }) => value) : [];
    return (
      values.every((it) => digestOf(it) !== digest) &&
      values.some((it) => kindOfCode(name, it) === steady && (steady === "number" || !isShown(it)))
    );
  })?.name;
}

/** Whether the field says what its request is to do: it is named so, or holds the name of this operation. */
export const namesOperation = ({ name, digest }: RequestField, operation = "") =>
  namesCommand(name) ||
  [operation, ...operation.split(" ")].some((it) => it !== "" && digestOf(it) === digest);

/** Whether the field is named as a decision is, or holds what the button with this caption says. */
export const holdsDecision = ({ name, digest }: RequestField, caption: string) =>
  namesDecision(name) || codesFor(caption).some((it) => digestOf(it) === digest);

const called = (name: string) => (name.startsWith("/") ? "its address" : name ? `"${name}"` : "its body");

/** How a request differs from the recorded one, other than in tokens, entries and what belongs to the subject. */
export function fieldDifference(
  recorded: readonly RequestField[],
  request: Request,
  sources: ValueSources,
): string | undefined {
  const live = explain(request, sources);
  const empty = digestOf("");
  for (const { name, value, from, centsFrom, varies, digest } of live) {
    const named = recorded.filter((it) => it.name === name);
    if (named.length === 0 && value !== "" && !name.startsWith("/") && !varies.includes("token"))
      return `it has ${called(name)}, which the recorded one had not`;
    const agrees = (it: RequestField) =>
      it.digest === digest ||
      it.from?.some((step) => (it.cents ? centsFrom : from).includes(step)) ||
      varies.some((why) => why === it.varies);
    if (named.length > 0 && !named.some(agrees)) return `it has another value in ${called(name)}`;
  }
  const missing = recorded.find(
    ({ name, digest, varies }) =>
      digest !== empty && varies !== "token" && !name.startsWith("/") && !live.some((it) => it.name === name),
  );
  return missing && `it lacks ${called(missing.name)}`;
}

/** Stands in for the origin of a relative link. */
const ANY_ORIGIN = "http://link";

/** Every value of a control's link, and of the requests that it sent. An id such as "jsmith" looks like any other. */
export function valuesIn(href: string | undefined, sent: readonly Request[]): string[] {
  const link = href && URL.canParse(href, ANY_ORIGIN) ? [{ url: new URL(href, ANY_ORIGIN).href }] : [];
  return [...link, ...sent]
    .flatMap((request) => [
      ...(new URL(request.url).pathname + new URL(request.url).hash).split(/[/?&=#;]/),
      ...valuesOfRequest(request).map(({ value }) => value),
    ])
    .filter((it) => /^\S+$/.test(it));
}

/** Those of them that are shaped as a record's id. */
export const idsIn = (href: string | undefined, sent: readonly Request[]): string[] =>
  valuesIn(href, sent).filter((it) => /\d/.test(it));
