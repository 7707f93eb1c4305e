import type { ActOptions, Candidate, Surface } from "@flow/ir";

/** What the application under the surface must show at first. */
export interface Scene {
  heading: string;
  /** A list with the columns "Name" and "Number". Each row also has a button "Open". */
  rows: readonly { name: string; number: string }[];
  /** The label of an empty text field. */
  field: string;
  /** The caption of a button that is disabled. */
  disabled: string;
}

/** A scene on show. All but `surface` reach the application directly. Rows count from 0, as the scene gave them. */
export interface Stage {
  surface: Surface;
  /** The row of each "Open" that has been clicked, in order. */
  opened(): Promise<readonly number[]>;
  /** Changes a row's name in place, as a list that reuses its rows does. */
  rename(row: number, name: string): Promise<void>;
  remove(row: number): Promise<void>;
  close(): Promise<void>;
}

/** One duty of a surface. `run` opens a stage, closes it again, and rejects when the duty is not met. */
export interface SurfaceCheck {
  name: string;
  run(open: (scene: Scene) => Promise<Stage>): Promise<void>;
}

const SCENE: Scene = {
  heading: "Members",
  rows: [
    { name: "Jane Sample", number: "M101" },
    { name: "Janet Sample", number: "M107" },
    { name: "Omar Haddad", number: "M204" },
    { name: "Omar Haddad", number: "M204" },
    { name: "Wei Chen", number: "M330" },
  ],
  field: "Note",
  disabled: "Archive",
};

/** Room for a busy machine. Only a check that expects a refusal may wait this long. */
const ACT: ActOptions = { window: 0, timeoutMs: 2000 };
/** How long the application must keep still to count as quiet, and how many such spans it is given. */
const QUIET_MS = 100;
const QUIET_TRIES = 20;

function same(what: string, seen: unknown, expected: unknown): void {
  const [was, wanted] = [JSON.stringify(seen), JSON.stringify(expected)];
  if (was !== wanted) throw new Error(`${what}: expected ${wanted}, but got ${was}.`);
}

async function controls(surface: Surface, role: string, name: string, words?: string[]) {
  const found = await surface.find({ window: 0, role, words });
  return found
    .filter(({ sight }) => (sight.name ?? sight.label) === name)
    .sort((a, b) => (a.record?.offset ?? 0) - (b.record?.offset ?? 0));
}

async function control(surface: Surface, role: string, name: string, nth = 0): Promise<Candidate> {
  const found = (await controls(surface, role, name))[nth];
  if (!found) throw new Error(`find() did not list ${role} "${name}" number ${nth + 1}.`);
  return found;
}

const cell = ({ record }: Candidate, column: string) =>
  record?.fields.find(({ label }) => label === column)?.text;

const click = async (surface: Surface, { ref, record }: Candidate) =>
  (await surface.act({ kind: "click", ref }, { ...ACT, record: record?.fields })).outcome;

async function becomesQuiet(surface: Surface): Promise<boolean> {
  for (let tries = 0; tries < QUIET_TRIES; tries++) {
    await surface.read(0);
    if (!(await surface.settle(QUIET_MS))) return true;
  }
  return false;
}

const DUTIES: Record<string, (stage: Stage) => Promise<void>> = {
  async "lists every row's control with that row's own fields, twins included"({ surface }) {
    const found = await controls(surface, "button", "Open");
    const rows = found.map((it) => ({ name: cell(it, "Name"), number: cell(it, "Number") }));
    same("The records, by offset", rows, SCENE.rows);
  },

  async "tells twins apart by ref and offset, within one list"({ surface }) {
    const found = await controls(surface, "button", "Open");
    const distinct = (of: (it: Candidate) => unknown) => new Set(found.map(of)).size;
    const counts = {
      controls: distinct((it) => it.ref),
      records: distinct((it) => it.record?.ref),
      offsets: distinct((it) => it.record?.offset),
      lists: distinct((it) => it.record?.list),
    };
    const { length } = SCENE.rows;
    same("Distinct values", counts, { controls: length, records: length, offsets: length, lists: 1 });
  },

  async "keeps every record that holds the query's words"({ surface }) {
    const found = await controls(surface, "button", "Open", ["omar", "m204"]);
    same("Records of M204", found.filter((it) => cell(it, "Number") === "M204").length, 2);
  },

  async "reads the heading"({ surface }) {
    const { blocks } = await surface.read(0);
    const headings = blocks.filter(({ role }) => role === "heading").map(({ text }) => text);
    same("The headings", headings, [SCENE.heading]);
  },

  async "clicks the very control that it is given, once"({ surface, opened }) {
    same("The outcome", await click(surface, await control(surface, "button", "Open", 3)), "done");
    same("The rows opened", await opened(), [3]);
  },

  async "replaces a field's text, and reads it back"({ surface }) {
    const { ref } = await control(surface, "textbox", SCENE.field);
    for (const text of ["First", "Zoë paid 12,50 €"]) {
      same("The outcome", (await surface.act({ kind: "fill", ref, text }, ACT)).outcome, "done");
      same("The field's value", (await surface.inspect(ref))?.value, text);
    }
  },

  async "says that a disabled control is disabled"({ surface }) {
    same("The outcome", await click(surface, await control(surface, "button", SCENE.disabled)), "disabled");
  },

  async "does not click when the record has changed since it was read"({ surface, rename, opened }) {
    const found = await control(surface, "button", "Open", 1);
    await rename(1, "Janet Simple");
    same("The outcome", await click(surface, found), "stale");
    same("The rows opened", await opened(), []);
  },

  async "clicks when only a field that it was not given has changed"({ surface, rename, opened }) {
    const { ref, record } = await control(surface, "button", "Open", 1);
    await rename(1, "Janet Simple");
    const keys = record?.fields.filter(({ label }) => label === "Number");
    same(
      "The outcome",
      (await surface.act({ kind: "click", ref }, { ...ACT, record: keys })).outcome,
      "done",
    );
    same("The rows opened", await opened(), [1]);
  },

  async "does not take the next row for one that is gone"({ surface, remove, opened }) {
    const found = await control(surface, "button", "Open", 2);
    await remove(2);
    same("The state of the control", await surface.inspect(found.ref), undefined);
    same("The outcome", await click(surface, found), "stale");
    same("The rows opened", await opened(), []);
  },

  async "settles to false while nothing changes"({ surface }) {
    same("Whether settle() ever gave false", await becomesQuiet(surface), true);
  },

  async "settles to true after a change since the last look"({ surface, rename }) {
    await becomesQuiet(surface);
    await rename(0, "Jane Simple");
    same("settle()", await surface.settle(ACT.timeoutMs), true);
  },
};

/**
 * What the replayer relies on in the five required methods of a surface that reads structure. It covers no
 * optional capability, and no surface that has only pixels. Give each check to any test runner.
 */
export const surfaceChecks: readonly SurfaceCheck[] = Object.entries(DUTIES).map(([name, duty]) => ({
  name,
  async run(open) {
    const stage = await open(structuredClone(SCENE));
    await duty(stage).finally(() => stage.close());
  },
}));
