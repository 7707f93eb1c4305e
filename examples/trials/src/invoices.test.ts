import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { startBilling, startLedger } from "@flow/example-invoices";
import { expect, onTestFinished, test } from "vitest";
import { openDesk } from "../test/desk";

const example = (path) => fileURLToPath(new URL(`../../invoices/${path}`, import.meta.url));

test("the invoices of one application are entered in another, by the commands of the example", async () => {
  const desk = openDesk();
  const [billing, ledger] = [
    await startBilling({ invoices: 4, pageSize: 2 }),
    await startLedger({ path: desk.path("ledger.db") }),
  ];
  onTestFinished(() => Promise.all([billing.close(), ledger.close()]).finally(desk.close));
  const [, script] = readFileSync(example("README.md"), "utf8").split(/^```\w*\n/m);
  const lines = script
    .replaceAll("\\\n", "")
    .replace("http://127.0.0.1:4200", billing.url)
    .replace("http://127.0.0.1:4201", ledger.url)
    .replaceAll("demos/", example("demos/"));
  for (const line of lines.split("\n").filter(Boolean)) {
    const [, ...args] = line.match(/(?:[^\s"]|"[^"]*")+/g).map((it) => it.replaceAll('"', ""));
    const { code, stdout, stderr } = await desk.flow(args);
    expect(code, `${line}\n${stdout}${stderr}`).toBe(0);
  }
  expect(desk.read("batches/enter/results.csv").match(/"verified"/g)).toHaveLength(4);
  const due = (issued) => new Date(Date.parse(issued) + 30 * 86_400_000).toISOString().slice(0, 10);
  expect(ledger.all().slice(1)).toMatchObject(
    billing.all().map(({ number, customer, cents, issued, reference }) => ({
      ...{ invoice: number, customer, amount_cents: cents },
      ...{ due_on: due(issued), reference },
    })),
  );
  const refused = await desk.flow(["replay", "bundles/open", "--save", "invoices=all.csv"]);
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining("It has open_invoices")]);
});
