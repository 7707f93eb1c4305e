import type { Cell, EffectVerdict, WriteReport } from "@flow/ir";
import type { Difference } from "@flow/ir/internal";
import { html } from "./html";
import { badge, type Content, facts, note, quiet, sentence, type Tone, table } from "./parts";
import { wordsFor } from "./write-words";

const JUDGES = {
  oracle: "The oracle, which reads the system of record",
  "read-back": "Reopening the record, which is weaker evidence than an oracle",
  person: "A person's finding, which is weaker evidence than an oracle",
};

const STATUSES: Record<Difference["status"], [Tone, string]> = {
  expected: ["good", "As intended"],
  missing: ["bad", "Missing"],
  wrong: ["bad", "Wrong"],
  undeclared: ["bad", "Not in the contract"],
};

export function writeNote(write: WriteReport): Content {
  const { state, by, effect, unplanned } = write;
  const { tone, text, fate } = wordsFor(write);
  const unjudged =
    state === "unverified" && !unplanned
      ? "Nothing. The application accepted it, and the screen is not proof"
      : undefined;
  return note(tone, text, [
    facts([
      ["Sent", unplanned && `${unplanned}, with no approval`],
      ["Finding", effect ? sentence(effect.reason) : by && sentence(fate)],
      ["Checked by", by ? JUDGES[by] : unjudged],
      ...(effect ? coverage(effect) : []),
    ]),
    effect?.differences.map(difference),
  ]);
}

function coverage({ covered, notCovered, scoped, notAttributed }: EffectVerdict): [string, Content][] {
  const gaps = [...notCovered, ...(scoped ? ["whatever lies outside the oracle's scope"] : [])];
  return [
    ["Covered", covered.length > 0 && covered.join(", ")],
    ["Not covered", gaps.length > 0 && gaps.join("; ")],
    ["Others' work", notAttributed?.join("; ")],
  ];
}

function difference({ status, text, fields }: Difference): Content {
  const columns = (["before", "after", "expected"] as const).filter((key) =>
    fields.some((it) => it[key] !== undefined),
  );
  const cell = (value: Cell | undefined) =>
    value === null ? quiet("NULL") : value === "" ? quiet("empty") : value;
  const rows = fields.map((field) => [
    html`<code>${field.column}</code>`,
    ...columns.map((key) => cell(field[key])),
  ]);
  const heading = html`<span class="what">${badge(...STATUSES[status])} ${sentence(text)}</span>`;
  const values = table(["Column", ...columns.map(sentence)], rows);
  if (!values) return html`<p>${heading}</p>`;
  return html`<details class="difference"${status !== "expected" && " open"}><summary>${heading}</summary>${values}</details>`;
}
