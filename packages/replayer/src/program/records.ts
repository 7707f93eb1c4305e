import type { Loop } from "@flow/ir/internal";
import { wordsLocale } from "@flow/locale";
import { byCaption } from "../choosing/by-caption";
import { identifier } from "../choosing/identify";
import { lineupOf } from "../choosing/lineup";
import { listOf } from "../choosing/list";
import type { Uses } from "../context";
import { type Halt, halt } from "../halt";
import { type LookResult, listingOf } from "../step/look";
import { Paging } from "../step/paging";
import type { Waiting } from "../waiting";
import { calm, REST_MS } from "../waiting";

type Scope = Waiting & Uses<"bindings">;

type Records = Extract<Loop["of"], { records: unknown }>;

/** The key of every matching record in the whole list, read before any of them is worked on. */
export async function matchingRecords(
  scope: Scope,
  { records: target, take, window = 0 }: Records,
): Promise<string[] | Halt> {
  const { role, tag } = target.evidence;
  const lineup = lineupOf(target, scope.bindings);
  const now = new Date(scope.clock.now());
  const none = { verdict: "none", seen: "" } as const;
  let shown: (string | undefined)[] = [];

  async function look(): Promise<LookResult> {
    const candidates = await scope.surface.find({ window, role, tag, shape: target.record?.shape });
    const rows = listOf(target, candidates, none, scope.bindings);
    const identify = identifier(target.record?.keys ?? [], scope.bindings, now, wordsLocale(rows[0]?.lang));
    const offering = new Set(
      candidates.flatMap((it) => (byCaption(lineup, [it]).verdict === "one" ? [it.record?.ref] : [])),
    );
    shown = rows
      .filter((row) => offering.has(row.ref))
      .map((row) => identify(row.fields))
      .flatMap(({ verdict, values }) =>
        verdict === "mismatch" ? [] : [verdict === "match" ? values[take] : undefined],
      );
    return { choice: none, list: listingOf(rows) };
  }

  await calm(scope, REST_MS, scope.timeoutMs);
  const list = new Paging(scope, look, await look());
  const values = new Set<string | undefined>();
  await list.walk("previous");
  await list.walk("next", () => {
    for (const value of shown) values.add(value);
    return false;
  });
  const expected = "every matching record of the list";
  if (list.unseen)
    return halt(
      "over-limit",
      expected,
      `Not all of the list was read: ${list.unseen}.`,
      list.advice ?? "Filter the list first.",
    );
  if (values.has(undefined))
    return halt(
      "ambiguous",
      expected,
      "A row may match, and its key cannot be read.",
      "Settle that row by hand.",
    );
  return [...values].filter((value) => value !== undefined);
}
