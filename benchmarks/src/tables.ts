import { isDeepStrictEqual } from "node:util";
import { compile } from "@flow/compiler";
import { type Billing, type Invoice, startBilling } from "@flow/example-invoices";
import { type Lab, openLab } from "@flow/example-trials";
import type { RunResult, Workflow } from "@flow/ir";
import fc from "fast-check";
import { countFlag, inParallel, median, printTable } from "./report";
import { LISTS } from "./table-scrapers";

const PAGE_SIZE = 100;
const BUSY = { invoices: 200, pageSize: 40 };

type List = (typeof LISTS)[number] & { workflow: Workflow };

const recordOf = ({ number, customer, issued, cents, reference }: Invoice) => ({
  ...{ Invoice: number, Customer: customer, Issued: issued },
  ...{ Amount: cents / 100, Reference: reference },
});

export default async function tables(): Promise<void> {
  const lab = await openLab();
  try {
    const lists: List[] = [];
    const demonstrated = await startBilling({ invoices: 60, pageSize: 30 });
    for (const list of LISTS) {
      const recording = await lab.record(demonstrated.url + list.path, (page) =>
        page.getByText("INV-100000").waitFor(),
      );
      lists.push({ ...list, workflow: compile(recording, { tables: { invoices: "INV-100000" } }).workflow });
    }
    await demonstrated.close();
    await againstScrapers(lab, lists, countFlag("rows", 10_000), countFlag("runs", 3));
    await whileChanging(lab, lists, countFlag("changes", 12));
  } finally {
    await lab.close();
  }
}

async function timed<Result>(work: () => Promise<Result>): Promise<[seconds: number, result: Result]> {
  const started = performance.now();
  const result = await work();
  return [(performance.now() - started) / 1000, result];
}

const read = (lab: Lab, { workflow, path }: List, { url }: Billing) =>
  lab.withPage((page) => lab.replayOn(page, workflow, { url: url + path }));

/** Both take turns in one browser, each from a new page to its last row. */
async function againstScrapers(lab: Lab, lists: readonly List[], most: number, runs: number): Promise<void> {
  const rows = [];
  for (const list of runs > 0 ? lists : []) {
    for (const invoices of [most / 4, most]) {
      const billing = await startBilling({ invoices, pageSize: PAGE_SIZE });
      const truth = billing.all();
      const [flow, script]: [number[], number[]] = [[], []];
      let equal = 0;
      for (let run = 0; run < runs; run++) {
        const [seconds, result] = await timed(() => read(lab, list, billing));
        if (result.status === "completed" && isDeepStrictEqual(result.outputs.invoices, truth.map(recordOf)))
          equal++;
        else console.error(`${list.name}: ${result.message}`);
        const [theirs, texts] = await timed(() =>
          lab.withPage((page) => page.goto(billing.url + list.path).then(() => list.scrape(page))),
        );
        if (String(texts.map(([number]) => number)) !== String(truth.map(({ number }) => number)))
          throw new Error(`The scraper misread "${list.name}".`);
        flow.push(seconds);
        script.push(theirs);
      }
      await billing.close();
      if (equal < runs) process.exitCode = 1;
      const [mine, theirs] = [median(flow), median(script)];
      rows.push([
        list.name,
        invoices,
        `${equal} of ${runs}`,
        mine.toFixed(1),
        ((mine * 1000) / invoices).toFixed(2),
        theirs.toFixed(1),
        (mine / theirs).toFixed(2),
      ]);
    }
  }
  printTable(["List", "Rows", "Equal to the database", "Flow, s", "ms a row", "Scraper, s", "Ratio"], rows);
}

/** Before some of the parts are served, a row is added, removed, or both at once, so that the count stays. */
const CHANGES = fc.array(
  fc.record({
    before: fc.integer({ min: 1, max: 12 }),
    does: fc.constantFrom("add", "remove", "both", "both"),
    at: fc.nat(),
    to: fc.nat(),
  }),
  { minLength: 1, maxLength: 4 },
);
type Changes = typeof CHANGES extends fc.Arbitrary<infer It> ? It : never;

async function underChanges<Result>(changes: Changes, work: (billing: Billing) => Promise<Result>) {
  let served = 0;
  const ever = new Map<string, Invoice>();
  const billing: Billing = await startBilling({
    ...BUSY,
    onPart() {
      changes.forEach(({ before, does, at, to }, nth) => {
        if (before !== served) return;
        const all = billing.all();
        if (does !== "add") billing.remove(all[at % all.length]?.number ?? "");
        if (does !== "remove") billing.add((to % BUSY.invoices) * 10 + nth + 1);
        for (const it of billing.all()) ever.set(it.number, it);
      });
      served++;
    },
  });
  const first = billing.all();
  for (const it of first) ever.set(it.number, it);
  const result = await work(billing);
  const last = new Set(billing.all().map(({ number }) => number));
  await billing.close();
  /** Every row that was there throughout, and no row twice or that never was. */
  const isRight = (numbers: readonly string[]) =>
    new Set(numbers).size === numbers.length &&
    numbers.every((it) => ever.has(it)) &&
    first.every(({ number }) => !last.has(number) || numbers.includes(number));
  return { result, isRight };
}

const numbersIn = ({ outputs }: RunResult) =>
  [outputs.invoices].flat().map((it) => (typeof it === "object" ? String(it.Invoice) : ""));

async function whileChanging(lab: Lab, lists: readonly List[], count: number): Promise<void> {
  const rows = [];
  for (const list of count > 0 ? lists : []) {
    const grades = await inParallel(fc.sample(CHANGES, { seed: 19, numRuns: count }), async (changes) => {
      const { result, isRight } = await underChanges(changes, (billing) => read(lab, list, billing));
      const theirs = await underChanges(changes, ({ url }) =>
        lab.withPage(async (page) => {
          page.setDefaultTimeout(3000);
          await page.goto(url + list.path);
          return list.scrape(page).catch(() => undefined);
        }),
      );
      const saysSo = "stop" in result && result.stop.reason === "partial-table";
      return {
        flow: saysSo
          ? "not whole"
          : result.status === "completed" && isRight(numbersIn(result))
            ? "right"
            : "wrong",
        isScraperWrong:
          theirs.result !== undefined && !theirs.isRight(theirs.result.map(([number = ""]) => number)),
      };
    });
    const graded = (grade: string) => grades.filter(({ flow }) => flow === grade).length;
    if (graded("wrong") > 0) process.exitCode = 1;
    rows.push([
      list.name,
      count,
      graded("right"),
      graded("not whole"),
      graded("wrong"),
      grades.filter((it) => it.isScraperWrong).length,
    ]);
  }
  printTable(
    ["List, while it changes", "Runs", "Right", "Says it is not whole", "Wrong", "Scraper silently wrong"],
    rows,
  );
}
