import { expect, test } from "vitest";
import { noteWorkflow } from "../../runner/test/stand-in.mjs";
import { workflowTool } from "./workflow-tool";

test("a parameter in any script is an argument that model providers take", async () => {
  const names = ["größe", "grosse", "gröse", "患者", "医師", "note"];
  const workflow = {
    ...noteWorkflow(),
    params: Object.fromEntries(names.map((it) => [it, { type: "text" }])),
  };
  let given = {};
  const replay = async (_, { params }) => {
    given = params;
    return { result: { status: "completed", writes: [] } };
  };
  const tool = workflowTool({ replay }, { workflow }, {});
  const { properties, required } = tool.definition.inputSchema;
  expect(required.filter((it) => /^[\w-]{1,64}$/.test(it))).toHaveLength(names.length);
  expect(required.map((it) => properties[it].title ?? it)).toEqual(names);
  await tool.call(Object.fromEntries(required.map((it, at) => [it, names[at]])), {});
  expect(given).toEqual(Object.fromEntries(names.map((it) => [it, it])));
});
