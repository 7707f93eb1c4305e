import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutAsides } from "./asides";

/** Rows stand between slashes. A "~" marks one that is no record, and a ">" one whose first cell spans. */
function sorted(text) {
  const lines = text.split(" / ");
  const rows = lines.map((it) => ({ cells: it.replace(/^~?>?/, "").split(","), spans: /^~?>/.test(it) }));
  const columns = rows[0].cells.map((_, at, { length }) =>
    at === length - 1 ? { title: "Fee", type: "number", decimal: "." } : { title: `C${at}`, type: "text" },
  );
  return [withoutAsides(rows, { type: "table", columns }), rows.filter((_, at) => lines[at][0] !== "~")];
}

test.for([
  "A1,Ann,10 / A2,Bo,25 / ~,Subtotal,35 / A3,Cy,5 / ~,Subtotal,5 / ~Total,,40",
  "A1,Ann,10 / A2,Bo,25 / ~,,35",
  "A1,Ann,10 / A2,Bo,25 / A3,Cy,5 / ~,Everyone,40",
  "A1,Ann,10 / A2,Bo,25 / ~,Subtotal,35 / ~,VAT,7 / ~,To pay,42",
  "~>North,,35 / A1,Ann,10 / A2,Bo,25 / ~>South,,5 / >A3,,5",
  "A1,Ann,10 / A2,Bo,25 / ~Printed on 3 July,,",
  "Ann,10 / Bo,25 / ~Total,35",
  "A1,Ann,10 / A2,Total,10",
  "Shell,50 / Total Energies,50",
  "Shell,50 / Total,25 / Esso,20",
  "Shell,Leeds,50 / Total,York,70",
  "Ann,Nails,10 / ,Glue,20 / Bo,Tape,4 / ,Wire,34 / Cy,Saw,9",
  "A1,Ann,10 / ,Bo,5 / A2,Cy,7 / ~,Subtotal,22 / ,Di,4",
  "A1,Ann,10 / A2,,",
  "Ann Lee,Nails,10 / Bo Berg,,",
])("%s keeps its records, and nothing else", (text) => {
  const [kept, records] = sorted(text);
  expect(kept).toEqual(records);
});

test.for(["Shell,50 / Esso,20 / Total,77", "Ann,Nails,10 / Bo,Glue,20 / ,Tape,30", "Ann,Leeds,10 / >Bo,,25"])(
  "the last row of %s is not guessed at",
  (text) => expect(sorted(text)[0].reason).toBe("unreadable-output"),
);

test("subtotals of any groups are left out, with no word known", () => {
  const groups = fc.array(fc.array(fc.integer({ min: 1, max: 1e6 }), { minLength: 2 }), { minLength: 1 });
  fc.assert(
    fc.property(groups, (all) => {
      const lines = all.flatMap((fees) => [
        ...fees.map((fee, at) => `A${at},Ann,${fee}`),
        `~,,${fees.reduce((sum, it) => sum + it)}`,
      ]);
      const [kept, records] = sorted(lines.join(" / "));
      expect(kept).toEqual(records);
    }),
    { seed: 19, numRuns: 50 },
  );
});
