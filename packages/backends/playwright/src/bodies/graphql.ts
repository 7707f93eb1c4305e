import { type DefinitionNode, parse } from "@0no-co/graphql.web";
import { type Body, isObject } from "./fields";

/** What a GraphQL request asks the server to run. */
export interface GraphQl {
  /** Such as "mutation Save", for each operation that could be read. */
  operations: string[];
  /** All of them could be read, and none is a mutation. */
  reads: boolean;
}

const CALL_FIELDS = ["query", "operationName", "variables", "extensions"];
/** Spares every other request the loading of the parser. */
const DOCUMENT = /^[\s,]*(#|\{|(query|mutation|subscription|fragment)\b)/;

/** The GraphQL of a request's body, or of its query when it has no body. */
export function graphQlOf(query: URLSearchParams, body: Body, contentType: string): GraphQl {
  const calls = callsOf(query, body, contentType);
  const operations = calls.flatMap((call) => (isObject(call) && operationOf(call)) || []);
  // Beside other data, a document may be something to store, or the server may run a persisted one in its place.
  const alone = calls.every(
    (call) => isObject(call) && Object.keys(call).every((it) => CALL_FIELDS.includes(it)),
  );
  const whole = alone && calls.length > 0 && operations.length === calls.length;
  return { operations, reads: whole && !operations.some((it) => it.startsWith("mutation")) };
}

function callsOf(query: URLSearchParams, body: Body, contentType: string): unknown[] {
  const inUrl = query.has("query") ? callsOfForm([...query]) : [];
  const inBody = callsOfBody(body, contentType);
  // Servers differ on whether the address or the body chooses the operation, so both must only read.
  const operationName = query.get("operationName");
  const renamed = operationName ? inBody.filter(isObject).map((call) => ({ ...call, operationName })) : [];
  return [...inUrl, ...inBody, ...renamed];
}

function callsOfBody(body: Body, contentType: string): unknown[] {
  switch (body.kind) {
    case "opaque":
      return [/^application\/graphql\b/i.test(contentType) ? { query: body.text } : undefined];
    case "form":
      return body.entries.length > 0 ? callsOfForm(body.entries) : [];
    case "json":
      return [body.value].flat().map((call) => (isSocketCall(call) ? call.payload : call));
  }
}

function callsOfForm(entries: [string, string][]): unknown[] {
  const call = Object.fromEntries(entries);
  return Object.keys(call).length === entries.length ? [call] : [call, undefined];
}

/** The envelope of graphql-ws, and of the protocol before it. */
function isSocketCall(call: unknown): call is { payload: unknown } {
  return (
    isObject(call) &&
    (call.type === "subscribe" || call.type === "start") &&
    Object.keys(call).every((name) => ["id", "type", "payload"].includes(name))
  );
}

function operationOf({ query, operationName }: Record<string, unknown>): string | undefined {
  if (typeof query !== "string" || !DOCUMENT.test(query)) return undefined;
  const [chosen, rival] = definitionsOf(query)
    .filter((it) => it.kind === "OperationDefinition")
    .filter((it) => !operationName || it.name?.value === operationName);
  if (!chosen || rival) return undefined;
  const [first] = chosen.selectionSet.selections;
  const field = first?.kind === "Field" ? (first.alias ?? first.name) : undefined;
  const name = chosen.name ?? field ?? (first?.kind === "FragmentSpread" ? first.name : undefined);
  return name ? `${chosen.operation} ${name.value}` : chosen.operation;
}

function definitionsOf(source: string): readonly DefinitionNode[] {
  try {
    return parse(source, { noLocation: true }).definitions;
  } catch {
    // It is no GraphQL.
    return [];
  }
}
