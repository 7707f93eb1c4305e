import type { Recording, Template } from "@flow/ir";
import {
  type Address,
  type Pattern,
  type SentRequest,
  type Signature,
  segmentsOf,
  type TemplatePart,
} from "@flow/ir/internal";
import { codeWords } from "@flow/locale";
import { DISTINCTIVE_LENGTH } from "./inputs";
import { isDerived, type Knowledge } from "./knowledge";
import { GAP, type Known, letters, same, templateOf } from "./text";

/** No word is this long, so such a segment is a token. */
const TOKEN_LENGTH = 20;

function isId(segment: string, knowledge: Knowledge): boolean {
  if (/^v\d{1,2}$/.test(segment)) return false;
  const token = segment.length >= TOKEN_LENGTH && !/[-_.]/.test(segment);
  const data = [...knowledge.gaps, ...knowledge.foreign].some(
    (it) => letters(it) !== "" && letters(it) === letters(segment),
  );
  return token || data || /[\p{N}@]/u.test(segment) || isDerived(segment, knowledge);
}

/** A short value may equal a row's hidden id by chance, so only a longer one is taken for it. */
function holeFor(value: string, knowledge: Knowledge): Pattern | undefined {
  const hole = knowledge.holes.find((it) => it.text.length > DISTINCTIVE_LENGTH && it.text === value);
  return hole && [hole.part];
}

export function addressOf(url: string | undefined, knowledge: Knowledge): Address | undefined {
  if (!url || !/^https?:/.test(url)) return undefined;
  const query = [...new URL(url).searchParams].flatMap(([name, value]): [string, Pattern][] => {
    const pattern =
      holeFor(value, knowledge) ??
      (codeWords.is(name, "screenField") && value && !isId(value, knowledge) ? value : undefined);
    return pattern ? [[name, pattern]] : [];
  });
  return {
    path: segmentsOf(url).map((segment) =>
      isId(segment, knowledge) ? (holeFor(segment, knowledge) ?? [GAP]) : segment,
    ),
    query: query.length > 0 ? Object.fromEntries(query) : undefined,
  };
}

export function signatureOf({ method, url, operation }: SentRequest, knowledge: Knowledge): Signature {
  const path = segmentsOf(url.replace(/#.*/, "")).map(
    (segment): Pattern => (isId(segment, knowledge) ? [GAP] : segment),
  );
  // A form field called "mode" or "action" may hold what the person chose.
  return { method, path, operation: operation && !isDerived(operation, knowledge) ? operation : undefined };
}

/** The URL with each segment or query value that is a known value left to the run. */
export function urlTemplate(url: string, known: readonly Known<TemplatePart>[]): Template {
  const { origin } = new URL(url);
  const [, start = "", rest = ""] = url.startsWith(origin)
    ? [undefined, origin, url.slice(origin.length)]
    : [undefined, url];
  const parts: TemplatePart[] = [start];
  const pieces = rest.split(/([/?&=#])/);
  pieces.forEach((piece, index) => {
    const value = new URLSearchParams(`v=${piece}`).get("v") ?? "";
    const hole = value !== "" && pieces[index + 1] !== "=" && known.find((it) => same(it.text, value));
    const last = parts.at(-1);
    if (hole) parts.push(hole.part);
    else if (typeof last === "string") parts[parts.length - 1] = last + piece;
    else parts.push(piece);
  });
  return templateOf(parts.filter((part) => part !== ""));
}

/** The origins that the demonstration's pages, frames and redirects were on, its own first. */
export function originsOf({ steps, end }: Recording): string[] {
  const urls = [
    ...steps.flatMap((step) => [step.action === "navigate" ? step.url : "", step.before?.url, step.origin]),
    ...steps.flatMap((step) => step.requests.flatMap((request) => (request.loads ? [request.url] : []))),
    end?.later.url,
  ];
  return [...new Set(urls.flatMap((url) => (url && /^https?:/.test(url) ? [new URL(url).origin] : [])))];
}
