import { parseWorkflow } from "@flow/ir";
import { replay } from "@flow/replayer";
import { surfaceChecks } from "@flow/replayer/conformance";
import { describe, expect, test } from "vitest";
import { Desk } from "./desk";
import { deskSurface } from "./desk-surface";

async function openDesk({ rows }) {
  const desk = new Desk(rows);
  return {
    surface: deskSurface(desk),
    opened: async () => desk.opened,
    rename: async (row, name) => desk.update(() => Object.assign(desk.members.get(row), { name })),
    remove: async (row) => desk.update(() => desk.members.delete(row)),
    close: async () => {},
  };
}

for (const { name, run } of surfaceChecks) test(name, () => run(openDesk));

describe("a workflow on the desk", () => {
  const number = { id: "s1.number", kind: "identifier", label: "Number", slot: "column 2", nth: 0 };
  const workflow = parseWorkflow({
    format: 1,
    name: "open-member",
    revision: 1,
    provenance: { recordedAt: "2026-01-01T00:00:00Z", by: "script" },
    params: { number: { type: "text" } },
    secrets: {},
    origins: [],
    steps: [
      {
        id: "s1",
        action: "click",
        risk: "harmless",
        target: {
          evidence: { role: "button", name: "Open" },
          record: { shape: "row", keys: [{ ...number, equals: [{ param: "number" }] }] },
        },
        checks: [{ kind: "text", role: "message", text: ["Opened ", { param: "number" }] }],
      },
    ],
    checkpoint: { checks: [] },
  });

  test.for([
    { does: "opens the member that it is asked for", number: "M107", status: "completed", opened: [1] },
    { does: "halts when no member has that number", number: "M10", status: "halted", opened: [] },
  ])("$does", async ({ number, status, opened }) => {
    const desk = new Desk([
      { name: "Jane Sample", number: "M101" },
      { name: "Janet Sample", number: "M107" },
    ]);
    const result = await replay(workflow, { surface: deskSurface(desk), params: { number }, timeoutMs: 300 });
    expect([result.status, desk.opened], result.message).toEqual([status, opened]);
  });
});

test.for([
  {
    flaw: "takes no last look at the record",
    spoil: (surface) => ({
      act: (action, options) => surface.act(action, { ...options, record: undefined }),
    }),
    caught: "does not click when the record has changed since it was read",
  },
  {
    flaw: "leaves out a twin",
    spoil: (surface) => ({
      find: async (query) => (await surface.find(query)).filter((it) => it.ref !== "open-3"),
    }),
    caught: "lists every row's control with that row's own fields, twins included",
  },
  {
    flaw: "never comes to rest",
    spoil: () => ({ settle: async () => true }),
    caught: "settles to false while nothing changes",
  },
])("the suite fails a surface that $flaw", async ({ spoil, caught }) => {
  const failing = surfaceChecks
    .find(({ name }) => name === caught)
    .run(async (scene) => {
      const stage = await openDesk(scene);
      return { ...stage, surface: { ...stage.surface, ...spoil(stage.surface) } };
    });
  await expect(failing).rejects.toThrow(/expected .* but got/);
});
