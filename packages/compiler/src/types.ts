import { type Param, stepsOf, type Workflow } from "@flow/ir";
import { instructionsOf, mayBeLeftOut, type Output, resultsOf } from "@flow/ir/internal";

/** The part of JSON Schema that a workflow's interface needs. */
export type JsonSchema = {
  type: "string" | "number" | "array" | "object" | ["string" | "number", "null"];
  description?: string;
  format?: string;
  enum?: string[];
  items?: JsonSchema;
  maxItems?: number;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: false;
};

const PARAMS: Record<Param["type"], JsonSchema> = {
  text: { type: "string" },
  number: { type: "number" },
  email: { type: "string", format: "email" },
  date: { type: "string", format: "date" },
  file: { type: "string", description: "The path of a file." },
};
const described = (schema: JsonSchema, description?: string) =>
  description ? { ...schema, description } : schema;

const object = (entries: [string, JsonSchema][], optional: string[] = []): JsonSchema => ({
  type: "object",
  properties: Object.fromEntries(entries),
  required: entries.map(([name]) => name).filter((name) => !optional.includes(name)),
  additionalProperties: false,
});

function schemaOf(output: Output): JsonSchema {
  if (output.type !== "table") return described(PARAMS[output.type], output.description);
  const cells = output.columns.map((it): [string, JsonSchema] => [
    it.title,
    { ...schemaOf(it), type: [it.type === "number" ? "number" : "string", "null"] },
  ]);
  return described({ type: "array", items: object(cells) }, output.description);
}

/** JSON Schemas of what a workflow takes, what a finished run gives, and its outcome codes. */
export function schemasOf(workflow: Workflow): Record<"inputs" | "outputs" | "outcome", JsonSchema> {
  const all = instructionsOf(workflow);
  const loops = all.filter((it) => it.action === "each");
  const unsure = Object.keys(
    resultsOf({
      ...workflow,
      steps: all.filter((it) => it.action === "branch" || (it.action === "read" && it.optional)),
    }),
  );

  const inputs = Object.entries(workflow.params).map(
    ([name, { type, list, description }]): [string, JsonSchema] => {
      const maxItems = loops.find(({ of }) => "list" in of && of.list === name)?.max;
      return [
        name,
        described(list ? { type: "array", items: PARAMS[type], maxItems } : PARAMS[type], description),
      ];
    },
  );
  const outputs = Object.entries(resultsOf(workflow)).map(([name, it]): [string, JsonSchema] => [
    name,
    schemaOf(it),
  ]);
  const asserted = stepsOf(workflow).flatMap((step) => step.asserts?.map((it) => it.outcome) ?? []);
  const codes = new Set(["invalid_input", ...(workflow.outcomes ?? []).map((it) => it.code), ...asserted]);
  return {
    inputs: object(
      inputs,
      Object.entries(workflow.params).flatMap(([name, it]) => (mayBeLeftOut(it) ? name : [])),
    ),
    outputs: object(outputs, unsure),
    outcome: { type: "string", enum: [...codes] },
  };
}

/** The same as a TypeScript module. */
export function typesOf(workflow: Workflow): string {
  const words = workflow.name
    .split(/[^\p{L}\p{N}]+/u)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  const prefix = words.join("").replace(/^(?=\p{N})/u, "_");
  const { inputs, outputs, outcome } = schemasOf(workflow);
  const declarations = Object.entries({ Inputs: inputs, Outputs: outputs, Outcome: outcome }).map(
    ([name, schema]) => `export type ${prefix}${name} = ${typeText(schema)};\n`,
  );
  return [
    `// The interface of ${workflow.name}, revision ${workflow.revision}, from \`flow types\`.\n`,
    ...declarations,
  ].join("\n");
}

function typeText({ type, items, properties = {}, required = [], enum: codes }: JsonSchema): string {
  if (codes) return codes.map((code) => JSON.stringify(code)).join(" | ");
  if (items) return `${typeText(items).replaceAll("\n", "\n  ")}[]`;
  if (type !== "object") return [type].flat().join(" | ");
  const fields = Object.entries(properties).map(([name, schema]) => {
    const note = schema.description ?? (schema.format === "date" ? "A date such as 2026-07-08." : undefined);
    const comment = note ? `  /** ${note.replaceAll("*/", "* /")} */\n` : "";
    return `${comment}  ${/^[a-z_]\w*$/i.test(name) ? name : JSON.stringify(name)}${required.includes(name) ? "" : "?"}: ${typeText(schema)};\n`;
  });
  return fields.length > 0 ? `{\n${fields.join("")}}` : "Record<string, never>";
}
