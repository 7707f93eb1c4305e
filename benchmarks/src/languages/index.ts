import { compareIdentity } from "@flow/identity";
import { printTable } from "../report";
import { keyChoices, type Pair, pairsOf } from "./identity";
import { LANGUAGES, NOW, SPLITS, type Split, type Writer, writersFor } from "./sources";
import { changingTexts, generatedIds, isAlarm, isFound, steadyTexts } from "./volatility";

/** How many of how many. */
type Share = [count: number, of: number];

/** `--misses` prints what went wrong, for the tuned sources only. */
function share<T>(split: Split, items: readonly T[], counts: (item: T) => boolean, wanted?: boolean): Share {
  const results = items.map(counts);
  if (split !== "held out" && wanted !== undefined && process.argv.includes("--misses"))
    for (const item of items.filter((_, index) => results[index] !== wanted))
      console.error(JSON.stringify(item));
  return [results.filter(Boolean).length, items.length];
}

function measure(language: string, split: Split): Record<string, Share> {
  const fromEach = <T>(make: (writer: Writer) => T[]) => [
    ...new Set(writersFor(language, split).flatMap(make)),
  ];
  const changing = fromEach(changingTexts);
  const steady = fromEach((writer) => steadyTexts(language, split, writer));
  const different = fromEach((writer) => pairsOf(language, split, writer).different);
  const same = fromEach((writer) => pairsOf(language, split, writer).same);
  const lists = fromEach((writer) => keyChoices(language, split, writer));
  const gives = (verdict: string) => (pair: Pair) =>
    compareIdentity(...pair, { now: NOW }).verdict === verdict;
  return {
    Recall: share(split, changing, (text) => isFound(text, language), true),
    "Recall, no locale": share(split, changing, (text) => isFound(text), true),
    Alarms: share(split, steady, (text) => isAlarm(text, language), false),
    "Alarms, no locale": share(split, steady, (text) => isAlarm(text), false),
    "False matches": share(split, different, gives("match"), false),
    Matched: share(split, same, gives("match"), true),
    "False mismatches": share(split, same, gives("mismatch")),
    "Right keys": share(split, lists, ({ right }) => right, true),
  };
}

const shown = (name: string, [count, of]: Share) =>
  name.startsWith("False") ? String(count) : `${((100 * count) / of).toFixed(1)}%`;

/** The two pure libraries by language, on texts that outside packages write. `--tuned` and `--held-out` run one part. */
export default async function languages(): Promise<void> {
  const splits = SPLITS.filter((it) => !process.argv.includes(it === "held out" ? "--tuned" : "--held-out"));
  for (const split of splits) {
    const rows = LANGUAGES.map((language) => ({
      language,
      shares: Object.entries(measure(language, split)),
    }));
    const totals = (rows[0]?.shares ?? []).map(([name], column): [string, Share] => {
      const sum = (part: 0 | 1) =>
        rows.reduce((all, { shares }) => all + (shares[column]?.[1][part] ?? 0), 0);
      return [name, [sum(0), sum(1)]];
    });
    printTable(
      [split, ...totals.map(([name]) => name)],
      [
        ...[...rows, { language: "All", shares: totals }].map(({ language, shares }) => [
          language,
          ...shares.map(([name, it]) => shown(name, it)),
        ]),
        ["Cases", ...totals.map(([, [, of]]) => of)],
      ],
    );
    if (split === "jQuery" || split === "held out") continue;
    printTable(
      [`Ids, ${split}`, "Recall"],
      Object.entries(generatedIds(split)).map(([name, ids]) => [
        name,
        shown(
          name,
          share(split, ids, (id) => isFound(id), true),
        ),
      ]),
    );
  }
}
