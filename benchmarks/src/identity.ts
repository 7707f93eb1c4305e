import { parseArgs } from "node:util";
import { launchBrowser } from "@flow/backend-playwright";
import { createVision, type RowVerdict, type Vision, type WantedKey } from "@flow/vision";
import { makePairs, makeRunTogether, type Pair } from "./identity-pairs";
import { type Rendered, render } from "./identity-render";

/** The whole takes many minutes, so the counts so far are told after every so many pairs. */
const PROGRESS = 200;

/** Records the pair's record from the first screenshot, as a recording with a DOM does, and seeks it in the second. */
export async function judgePair(
  vision: Vision,
  pair: Pair,
  before: Rendered,
  after: Rendered,
): Promise<RowVerdict[]> {
  const [, record] = pair.recorded.rows;
  if (!record) throw new Error("The recorded list has no second row.");
  const keys: WantedKey[] = [];
  for (const label of pair.keys) {
    const [text, index] = [record[label], Object.keys(record).indexOf(label)];
    const box = before.cells[index];
    const recorded = box && { text, index, png: await vision.crop(before.png, box) };
    keys.push({ label, text, identifier: label === "MRN", recorded });
  }
  return vision.identify(after.png, keys, { length: before.cells.length });
}

export function outcomeOf(
  pair: Pair,
  rows: readonly RowVerdict[],
  { row }: Rendered,
): "right" | "false accept" | "needless abort" {
  const matches = rows.filter((it) => it.verdict === "match");
  const isRecord = (it: RowVerdict) => pair.same && it.y >= row.y && it.y + it.height <= row.y + row.height;
  if (!matches.every(isRecord)) return "false accept";
  // A second row that may be the record stops a run just as a missing one does.
  const alone = matches.length === 1 && rows.every((it) => it.verdict !== "abstain");
  return !pair.same || alone ? "right" : "needless abort";
}

/** `--pairs <count>` sets the size, `--kind <words>` picks kinds, and `--tune` takes the seed for thresholds. */
export default async function identity(): Promise<void> {
  const { values } = parseArgs({
    strict: false,
    options: { pairs: { type: "string" }, tune: { type: "boolean" }, kind: { type: "string" } },
  });
  const size = Number(values.pairs ?? 2000);
  if (!Number.isInteger(size) || size < 1)
    throw new Error(`--pairs takes a whole number above 0, not ${values.pairs}.`);
  const split = values.tune ? "tune" : "report";
  const pairs = [...makePairs(size, split), ...makeRunTogether(Math.ceil(size / 5), split)].filter(
    ({ kind }) => kind.includes(String(values.kind ?? "")),
  );
  const tally: Record<string, { pairs: number; "false accepts": number; "needless aborts": number }> = {};
  const vision = createVision();
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 2400, height: 500 } });
    for (const [index, pair] of pairs.entries()) {
      if (index > 0 && index % PROGRESS === 0)
        console.error(
          `${index} of ${pairs.length} pairs: ${JSON.stringify([tally["total never"], tally["total same"]])}`,
        );
      const [before, after] = [await render(page, pair.recorded), await render(page, pair.live)];
      const outcome = outcomeOf(pair, await judgePair(vision, pair, before, after), after);
      if (outcome !== "right")
        console.error(
          `${outcome}: ${pair.kind}, ${pair.recorded.rows[1]?.MRN}, ${JSON.stringify(pair.live.look)}`,
        );
      const group = pair.same ? "same" : "never";
      for (const name of [`${group}: ${pair.kind}`, `total ${group}`]) {
        const line = tally[name] ?? { pairs: 0, "false accepts": 0, "needless aborts": 0 };
        line.pairs++;
        if (outcome !== "right") line[`${outcome}s`]++;
        tally[name] = line;
      }
    }
  } finally {
    await Promise.all([browser.close(), vision.release()]);
  }
  console.log(`Identity from pixels: ${pairs.length} pairs, "${split}" seed and names`);
  console.table(Object.fromEntries(Object.entries(tally).sort(([a], [b]) => a.localeCompare(b))));
  const same = tally["total same"];
  if (same)
    console.log(
      `Needless aborts: ${((100 * same["needless aborts"]) / same.pairs).toFixed(1)}% of the same-record pairs`,
    );
}
