import type { Cell } from "@flow/ir";
import { nameWords } from "../store/names";
import { flatten, isRecord, scalarCell, valueAt } from "./flatten";
import type { Answer } from "./http-client";
import type { Page } from "./http-oracle";
import type { Collection } from "./rest-options";

// The names below are those of protocols and of common conventions, as a field's words without their marks.

const NEXT_LINK = /(^| )(next( page| records)?( (link|url|uri|href))?|next (link|url) href)$/;
const TOTAL =
  /(^| )(total( (count|items|results|records|elements|entries|size))?|odata count)$|^((meta|pagination|paging) )?count$/;
const OWN_COUNT = /^((meta|pagination|paging) )?count$/;
const PAGE_COUNT = /(^| )(total pages|page count|last page|num pages|pages)$/;
const PAGE_NUMBER = /(^| )(current )?page( number)?$/;
const PAGE_SIZE = /(^| )(limit|top|count|per page|page size|max results|size|first)$/;
const HAS_MORE =
  /(^| )(has )?(more|next)( (page|items|results))?$|(^| )(is )?(truncated|incomplete)( results)?$/;
const IS_LAST = /^(done|last|is last( page)?)$/;
const LEADS_ON = /(^| )(next|continuation|continue|scroll)( |$)|(^| )(cursor|after|marker|bookmark)$/;
/** By the field that holds a cursor, the query parameter that takes it. */
const CURSORS = new Map([
  ["nextPageToken", "pageToken"],
  ["next_page_token", "page_token"],
  ["next_cursor", "cursor"],
  ["nextCursor", "cursor"],
  ["nextToken", "nextToken"],
  ["next_token", "next_token"],
]);
/** A list of just this length, with no word of its end, may have been cut there. */
const USUAL_PAGE_SIZES = [10, 15, 20, 25, 30, 50, 100, 200, 250, 500, 1000, 2000, 5000, 10_000];
const USUAL_CAP = 100;
const LEAST_PAGE_SIZE = 2;
export const IF_ALL = 'set "paging", to "none" if that is all';

interface Fact {
  path: string;
  words: string;
  cell: Cell;
}

/** What an answer says beside its items. */
export function factsOf(json: unknown, items: readonly unknown[], headers?: Headers): Fact[] {
  const without = (value: unknown, depth: number): unknown =>
    value === items
      ? undefined
      : isRecord(value) && depth > 0
        ? Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, without(inner, depth - 1)]))
        : value;
  const named = [...(headers ?? [])].filter(([name]) => /total|page|next|continuation/.test(name));
  const range = /\/(\d+)$/.exec(headers?.get("content-range") ?? "")?.[1];
  return [
    ...Object.entries(flatten(without(json, 8))),
    ...named,
    ...(range ? [["total", range] as const] : []),
  ].map(([path, cell]) => ({ path, words: nameWords(path).join(" "), cell }));
}

const numberIn = (facts: readonly Fact[], name: RegExp) =>
  facts.flatMap(({ words, cell }) => (name.test(words) && /^\d+$/.test(cell ?? "") ? [Number(cell)] : []))[0];

/** Whether a list ends on a page from which nothing known leads on. `asked` are the request's own parameters. */
export function endOf(
  facts: readonly Fact[],
  count: number,
  asked: Iterable<[string, string]>,
  isLast = false,
): Pick<Page, "total" | "doubt"> & { size?: "asked" | "usual" | "odd" } {
  // A bare count that equals the page's length may be the page's own.
  const total = numberIn(
    facts.filter(({ words, cell }) => !OWN_COUNT.test(words) || cell !== String(count)),
    TOTAL,
  );
  const isSet = ({ cell }: Fact) => cell !== null && !/^(0|false|)$/.test(cell);
  const open = facts.find((it) =>
    IS_LAST.test(it.words) ? !isSet(it) : HAS_MORE.test(it.words) && isSet(it),
  );
  // A count may be that of this page alone, so the server's word that there is more goes before it.
  if (open) return { doubt: `its ${open.path} says that there is more; set "paging"` };
  const link = facts.find((it) => NEXT_LINK.test(it.words) && isSet(it));
  if (link && count > 0) return { doubt: `its ${link.path} may lead to more; set "paging"` };
  const saysEnd = facts.some(
    (it) => IS_LAST.test(it.words) || HAS_MORE.test(it.words) || NEXT_LINK.test(it.words),
  );
  const cursor = saysEnd ? undefined : facts.find((it) => LEADS_ON.test(it.words) && isSet(it));
  if (cursor && count > 0)
    return { doubt: `its ${cursor.path} may lead to more; set "paging"`, ...(total !== count && { total }) };
  const parameters = [...asked].map(([path, cell]) => ({ path, words: nameWords(path).join(" "), cell }));
  const size =
    numberIn(parameters, PAGE_SIZE) ??
    numberIn(
      facts.filter(({ words }) => !/(count|size|first)$/.test(words) || /page size$/.test(words)),
      PAGE_SIZE,
    );
  if (count === 0 || isLast || saysEnd || facts.some((it) => LEADS_ON.test(it.words))) return { total };
  if (count === size || USUAL_PAGE_SIZES.includes(count))
    return {
      total,
      size: count === size ? "asked" : "usual",
      doubt: `it ends after ${count} items, as a full page would; ${IF_ALL}`,
    };
  // A server that was asked for more may have a cap of its own, but one that names its size has none below it.
  const isShort = size !== undefined && numberIn(parameters, PAGE_SIZE) === undefined;
  return { total, ...(!isShort && count >= LEAST_PAGE_SIZE && { size: "odd" }) };
}

function linksOf({ json, headers }: Answer): { relations: string[]; href: string }[] {
  const inHeader = [...(headers.get("link") ?? "").matchAll(/<([^>]*)>([^<]*)/g)].map(
    ([, href = "", rest = ""]) => {
      const [, quoted, bare = ""] = /;\s*rel\s*=\s*(?:"([^"]*)"|([^\s;,]+))/i.exec(rest) ?? [];
      return { relations: (quoted ?? bare).toLowerCase().split(/\s+/), href };
    },
  );
  const inBody = [valueAt(json, "links"), valueAt(json, "link")].flat().flatMap((link) => {
    const [relation, href] = [
      ["rel", "relation"],
      ["href", "url"],
    ].map((names) => names.map((name) => scalarCell(valueAt(link, name))).find(Boolean));
    return relation && href ? [{ relations: [relation], href }] : [];
  });
  return [...inHeader, ...inBody];
}

function withParam({ url }: Answer, param: string, value: string | number): { url: URL } {
  const next = new URL(url);
  next.searchParams.set(param, String(value));
  return { url: next };
}

function byConvention(answer: Answer, items: readonly unknown[]): Omit<Page, "rows"> {
  const facts = factsOf(answer.json, items, answer.headers);
  const [links, total] = [linksOf(answer), numberIn(facts, TOTAL)];
  const href =
    links.find(({ relations }) => relations.includes("next"))?.href ??
    facts.find(({ words, cell }) => NEXT_LINK.test(words) && /^https?:|^[/?]|\?.*=/.test(cell ?? ""))?.cell;
  // On a page that leads on, a count that equals its length is its own.
  const onward = (next: Page["next"]) => ({ next, total: total === items.length ? undefined : total });
  if (href) return onward({ url: new URL(href, answer.url) });
  for (const { path, cell } of items.length > 0 ? facts : []) {
    const param = CURSORS.get(path.split(".").at(-1) ?? "");
    if (param && cell) return onward(withParam(answer, param, cell));
  }
  const lastId = scalarCell(valueAt(items.at(-1), "id"));
  if (valueAt(answer.json, "has_more") === true && lastId)
    return onward(withParam(answer, "starting_after", lastId));
  const [page, pages] = [
    numberIn(facts, PAGE_NUMBER) ?? Number(answer.url.searchParams.get("page") ?? 1),
    numberIn(facts, PAGE_COUNT),
  ];
  if (pages !== undefined && page < pages) return onward(withParam(answer, "page", page + 1));
  const isLast =
    (pages !== undefined && page > 0) ||
    links.some(({ relations }) => relations.some((it) => /^(prev|previous)$/.test(it)));
  const { size, ...end } = endOf(facts, items.length, answer.url.searchParams, isLast);
  if (!size) return end;
  const url = new URL(answer.url);
  for (const param of ["offset", "skip", "start"]) url.searchParams.set(param, String(items.length));
  url.searchParams.set("page", String(page + 1));
  // A short list that takes no notice of these has no pages. A long one may still be capped.
  return {
    ...end,
    probe: { url, mayRepeat: size === "odd" || (size === "usual" && items.length < USUAL_CAP) },
  };
}

/** What leads on from a page, or shows that it is the last. */
export function pagingOf(
  answer: Answer,
  items: readonly unknown[],
  paging: Collection["paging"],
): Omit<Page, "rows"> {
  if (!paging) return byConvention(answer, items);
  if (paging === "none") return {};
  const { url, json, headers } = answer;
  const counted = numberIn(factsOf(json, items, headers), TOTAL);
  const total = counted === items.length || items.length === 0 ? undefined : counted;
  if ("next" in paging || "cursor" in paging) {
    const cell = scalarCell(valueAt(json, "next" in paging ? paging.next : paging.cursor));
    if (!cell) {
      // The path may be misspelt, so nothing else in the answer may say that there is more.
      const { doubt, size } = endOf(factsOf(json, items, headers), items.length, []);
      const isNamed = valueAt(json, "next" in paging ? paging.next : paging.cursor) !== undefined;
      const leadsOn = linksOf(answer).some(({ relations }) => relations.includes("next"));
      if (isNamed || (!leadsOn && (!doubt || size))) return { total };
      return {
        total,
        doubt: `it has no ${"next" in paging ? paging.next : paging.cursor}, and yet leads on; check "paging"`,
      };
    }
    return {
      total,
      next: "next" in paging ? { url: new URL(cell, url) } : withParam(answer, paging.param, cell),
    };
  }
  if (items.length === 0) return {};
  const next =
    "page" in paging
      ? withParam(answer, paging.page, Number(url.searchParams.get(paging.page) ?? paging.first ?? 1) + 1)
      : withParam(answer, paging.offset, Number(url.searchParams.get(paging.offset) ?? 0) + items.length);
  return { total, next: { ...next, mayBePast: true } };
}
