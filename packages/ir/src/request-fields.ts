import { z } from "zod";
import type { SentRequest } from "./address";
import { labelDigest } from "./picture";

/** One value of a request, by where it came from. The value itself is never kept. */
export const RequestField = z.strictObject({
  name: z.string(),
  /** The steps that entered it. */
  from: z.array(z.string()).optional(),
  /** Why else it may differ in another run: it is a token or a time, names the subject, or stood in a field of its form. */
  varies: z.enum(["token", "subject", "form"]).optional(),
  /** Of a constant. It is too short to give the value away. */
  digest: z.string().optional(),
});
export type RequestField = z.infer<typeof RequestField>;

/** What a demonstration or a run has had in hand by the time of a request. */
export interface ValueSources {
  /** What each step entered, in each of its spellings. */
  entered: readonly { step: string; texts: readonly string[] }[];
  /** The keys and hidden ids of the records that were picked. */
  subject: readonly string[];
  /** What the page's fields held. */
  form: readonly string[];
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

/** A form sends line breaks in its own way, and a script may send 85.00 as 85 or 8500. */
function plain(text: string): string {
  const isNumber = /^[\s\p{Sc}\d.,]+$/u.test(text) && /\d/.test(text);
  return isNumber ? `#${text.replace(/\D/g, "").replace(/^0+|0+$/g, "")}` : text.replace(/\s+/g, " ").trim();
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

/** Every source that explains each of a request's values. */
function explain(request: Request, { entered, subject, form }: ValueSources) {
  const spellings = entered.map(({ step, texts }) => ({ step, texts: texts.map(plain) }));
  const shown = subject.length > 0 ? form.map(plain) : [];
  return valuesOfRequest(request).map(({ name, value }) => {
    const text = plain(value);
    const varies = [
      isToken(name, value) && ("token" as const),
      subject.includes(value) && ("subject" as const),
      shown.includes(text) && ("form" as const),
    ];
    return {
      // A form's rows are numbered, and may be numbered by their ids.
      name: name.startsWith("/") ? name : name.replace(/\d+/g, "*"),
      value,
      from: spellings.filter(({ texts }) => texts.includes(text)).map(({ step }) => step),
      varies: varies.filter((it) => it !== false),
      digest: labelDigest(value).slice(-DIGEST_LENGTH),
    };
  });
}

/** What to keep of a demonstration's request, so that another can be held against it. */
export function fieldsOfRequest(request: Request, sources: ValueSources): RequestField[] {
  const fields = explain(request, sources).map(
    ({ name, value, from, varies: [varies], digest }): RequestField => {
      const isConstant = (from.length === 0 && !varies) || value.length <= CHANCE_LENGTH;
      return { name, ...(from.length > 0 ? { from } : varies && { varies }), ...(isConstant && { digest }) };
    },
  );
  return [...new Map(fields.map((it) => [JSON.stringify(it), it])).values()];
}

/** How a request differs from the recorded one, other than in tokens, entries and what belongs to the subject. */
export function fieldDifference(
  recorded: readonly RequestField[],
  request: Request,
  sources: ValueSources,
): string | undefined {
  const live = explain(request, sources);
  const empty = labelDigest("").slice(-DIGEST_LENGTH);
  const called = (name: string) => (name.startsWith("/") ? "its address" : name ? `"${name}"` : "its body");
  for (const { name, value, from, varies, digest } of live) {
    const named = recorded.filter((it) => it.name === name);
    if (named.length === 0 && value !== "" && !name.startsWith("/") && !varies.includes("token"))
      return `it has ${called(name)}, which the recorded one had not`;
    const agrees = (it: RequestField) =>
      it.digest === digest ||
      it.from?.some((step) => from.includes(step)) ||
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

/** The values by which a control's link, and the requests that it sent, may name a record. */
export function idsIn(href: string | undefined, sent: readonly Request[]): string[] {
  const link = href && URL.canParse(href, ANY_ORIGIN) ? [{ url: new URL(href, ANY_ORIGIN).href }] : [];
  return [...link, ...sent]
    .flatMap((request) => [
      ...new URL(request.url).hash.split(/[/?&=#]/),
      ...valuesOfRequest(request).map(({ value }) => value),
    ])
    .filter((it) => /^\S*\d\S*$/.test(it));
}
