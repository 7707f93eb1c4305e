import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { applyEdit, asRevision, CompileError, compile, describeChanges, Edit } from "@flow/compiler";
import { parseWorkflow, stepsOf } from "@flow/ir";
import { readBundle, readRecording, reviseBundle, undoneRevision, writeBundle } from "@flow/ir/files";
import { instructionsOf, paramsIn, targetOf } from "@flow/ir/internal";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { encounter, scriptedClinic } from "../test/scripted/clinic";

const dir = mkdtempSync(join(tmpdir(), "flow-random-edits-"));
afterAll(() => rmSync(dir, { recursive: true }));
const example = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
function withCode(workflow) {
  const write = workflow.steps.find((it) => it.risk === "write").requests.find((it) => it.writes);
  write.fields = [...(write.fields ?? []), { name: "queue", digest: "0a1b2", steady: "word" }];
  return workflow;
}
const bundles = [
  await readBundle(example("format-1/bundle")),
  withCode(await readBundle(example("format-2/bundle"))),
  compile(await readRecording(example("format-1/recording")), { outputs: { born: "1980-01-01" } }).workflow,
];

/** An edit of whatever the workflow has by then, chosen by a few numbers. */
function editOf(workflow, [kind, a, b, c]) {
  const pick = (items, at) => items[at % items.length];
  const ids = instructionsOf(workflow).map(({ id }) => id);
  // Most of what can be edited is on the form, near the end.
  const near = (at) => pick(at % 3 ? ids.slice(-7) : ids, at >> 2);
  const [step, other, param] = [near(a), near(b), pick([...Object.keys(workflow.params), "fee"], c)];
  const name = pick(["alpha", "beta", "gamma", "note"], b);
  const edits = [
    { kind: "delete", steps: c % 4 ? [step] : [step, other] },
    { kind: "move", step, side: pick(["before", "after"], c), of: other },
    { kind: "param", step, param: name },
    { kind: "fixed", param, value: encounter[param] ?? "12.00" },
    { kind: "rename", param, to: name },
    ...["optional", "required", "unique"].map((kind) => ({ kind, param })),
    { kind: "default", param, value: encounter[param] ?? "12.00" },
    { kind: "risk", step, risk: pick(["write", "harmless"], c) },
    { kind: "timeout", step, seconds: c % 5 },
    { kind: "varies", step: c % 4 ? "s11" : step, field: "queue" },
    { kind: "check", step: pick([step, "end"], c), text: "Saved" },
    { kind: "uncheck", step: pick([step, "end"], c), number: 1 },
    { kind: "output", name, after: step, label: "Birth date" },
    { kind: "no-output", name: pick([...Object.keys(workflow.outputs ?? {}), name], c) },
    {
      kind: "when",
      first: step,
      last: c % 2 ? other : step,
      if: "go=yes",
    },
    { kind: "loop", first: step, last: ids.at(-1), param, list: c % 3 ? `${name}s` : undefined, max: 3 },
    { kind: "unwrap", step: pick([...ids.filter((it) => /^(if|each)-/.test(it)), step], c) },
  ];
  return pick(edits, kind);
}

function attempt(workflow, edit) {
  try {
    return applyEdit(workflow, edit);
  } catch (error) {
    if (error instanceof CompileError) return undefined;
    throw error;
  }
}

const dice = fc.tuple(...Array.from({ length: 4 }, () => fc.noBias(fc.nat(9999))));
const histories = [fc.nat(bundles.length - 1), fc.array(dice, { minLength: 2, maxLength: 8 })];
const content = ({ revision, provenance, ...rest }) => JSON.stringify(rest);

/** Each safeguard by its step, with the parameters numbered so that a new name is no difference. */
function safeguards(workflow, names) {
  const spelt = (part) => JSON.stringify(part, (field, it) => (field === "param" ? (names[it] ?? it) : it));
  return stepsOf(workflow).flatMap((step) =>
    [
      step.risk === "write" && "writes",
      step.contract && spelt(step.contract),
      targetOf(step)?.record && spelt(targetOf(step).record),
    ].flatMap((it) => (it ? [[step.id, it]] : [])),
  );
}

test("each edit is refused or gives a valid workflow, and says what it weakens", async ({ annotate }) => {
  const made = new Map();
  let refused = 0;
  fc.assert(
    fc.property(...histories, (bundle, throws) => {
      let workflow = bundles[bundle];
      for (const edit of throws.map((it) => () => editOf(workflow, it))) {
        const [given, before] = [edit(), content(workflow)];
        const next = attempt(workflow, given);
        expect(content(workflow)).toBe(before);
        refused += Number(!next);
        if (!next) continue;
        made.set(given.kind, (made.get(given.kind) ?? 0) + 1);
        expect(content(parseWorkflow(next))).toBe(content(next));
        const used = JSON.stringify(next.steps);
        expect(
          Object.keys(next.params).filter((it) => !paramsIn(next.steps).has(it) && !used.includes(`"${it}"`)),
        ).toEqual([]);

        const changes = describeChanges(workflow, next);
        expect(changes.length > 0).toBe(content(next) !== before);
        const now = safeguards(next, {}).map(String);
        const names = given.kind === "rename" ? { [given.param]: given.to } : {};
        const lost = safeguards(workflow, names).filter((it) => !now.includes(String(it)));
        expect(lost.filter(([id]) => !changes.some(({ step, review }) => step === id && review))).toEqual([]);
        workflow = next;
      }
    }),
    { seed: 20, numRuns: 250 },
  );
  const kinds = Edit.options.map((it) => it.shape.kind.value).filter((it) => it !== "heal");
  expect(kinds.filter((it) => !made.has(it))).toEqual([]);
  await annotate(`${[...made.values()].reduce((sum, it) => sum + it)} edits made, ${refused} refused`);
});

test("undo restores each earlier revision, down to the original", () =>
  fc.assert(
    fc.asyncProperty(...histories, async (at, throws) => {
      const bundle = mkdtempSync(join(dir, "bundle-"));
      await writeBundle(bundle, bundles[at]);
      const earlier = [];
      for (const it of throws) {
        const now = await readBundle(bundle);
        const next = attempt(now, editOf(now, it));
        if (next) await reviseBundle(bundle, now, asRevision(now, next));
        if (next) earlier.unshift(content(now));
      }
      for (const expected of earlier) {
        const now = await readBundle(bundle);
        await reviseBundle(bundle, now, await undoneRevision(bundle, now));
        expect(content(await readBundle(bundle))).toBe(expected);
      }
      expect(content(await readBundle(bundle))).toBe(content(bundles[at]));
    }),
    { seed: 20, numRuns: 4 },
  ));

test("an edited workflow never has a good write refuted, and never writes for another patient", async ({
  annotate,
}) => {
  const statuses = {};
  await fc.assert(
    fc.asyncProperty(histories[1], fc.boolean(), async (throws, goes) => {
      let workflow = bundles[0];
      const values = { ...encounter, go: goes ? "yes" : "no" };
      for (const it of throws) {
        const edit = editOf(workflow, it);
        // These say something of the application that need not be true.
        const next =
          ["check", "risk", "default", "fixed"].includes(edit.kind) && !(edit.param in encounter)
            ? undefined
            : attempt(workflow, edit);
        if (!next || (edit.kind === "param" && edit.param in workflow.params) || edit.to in values) continue;
        const typed = stepsOf(workflow).find(({ id }) => id === edit.step);
        if (edit.kind === "param") values[edit.param] = typed.value ?? typed.options[0];
        if (edit.kind === "rename") values[edit.to] = values[edit.param];
        if (edit.kind === "loop" && edit.list) values[edit.list] = [values[edit.param]];
        if (edit.kind !== "loop" || edit.list) workflow = next;
      }
      const clinic = scriptedClinic();
      const count = clinic.store.encounters.length;
      const params = Object.fromEntries(Object.keys(workflow.params).map((name) => [name, values[name]]));
      const result = await clinic.replay({ params, oracle: clinic.oracles.sql }, workflow);
      statuses[result.status] = (statuses[result.status] ?? 0) + 1;
      expect(result.status, result.message).not.toBe("needs-review");
      const patient = clinic.store.patients.find(({ mrn }) => mrn === encounter.mrn);
      expect(clinic.store.encounters.slice(count).filter((it) => it.patient_id !== patient.id)).toEqual([]);
    }),
    { seed: 20, numRuns: 100 },
  );
  expect(statuses.verified).toBeGreaterThan(50);
  await annotate(JSON.stringify(statuses));
});
