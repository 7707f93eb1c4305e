import { createHash } from "node:crypto";
import type { LiveRequest } from "@flow/ir";
import { isMutating, mayWrite } from "@flow/ir/internal";
import { type Body, type BodyField, fieldsOf, isObject, MAX_BODY, parseBody } from "./fields";
import { graphQlOf } from "./graphql";

/** Form fields and query entries by which applications say what a request is to do. */
const OPERATION_FIELD =
  /^_{0,2}(action|act|do|op|operation|cmd|command|method|fn|func|function|mode|event|eventtarget)$/i;
const OPERATION_NAME = /^[\p{L}_][\p{L}_ .$:/-]{0,79}$|^[A-Za-z_]\w*([.$]\w+)+$/u;
/** Fields whose value says what is to be done, even when it is a number or a hash. */
const CODE_FIELD = /^(type|opcode|operationName|sha256Hash|documentId|doc_id)$/i;
/** Fields whose value is no constant, even when it happens to be all letters. */
const VARYING_FIELD = /pass|pwd|secret|token|csrf|xsrf|nonce|session|(^|[_.-])u?u?id$/i;
const WORD = /^[\p{L}_][\p{L}\p{M}_.:/-]{0,47}$/u;
/** No name changes case this often, and a random token does. */
const RANDOM = /(\p{Lu}\p{Ll}?){5}\p{Ll}?\p{Lu}\p{Ll}?\p{Lu}\p{Ll}\p{Lu}|^[a-f]{8,}$/u;
const GRAPHQL_METHODS = ["GET", "POST", "SEND"];
const MAX_VALUES = 2000;
const SHAPE_LENGTH = 10;

type Description = Pick<LiveRequest, "operation" | "shape" | "reads" | "values">;

/** What a request's query and body tell of it. */
export function describe(
  request: { method: string; url: string },
  text: string,
  contentType = "",
): Description {
  const { method } = request;
  // A socket's query belongs to its opening, and to none of its frames.
  const query = method === "SEND" ? new URLSearchParams() : new URL(request.url).searchParams;
  const body = parseBody(text.slice(0, MAX_BODY));
  const graphQl = graphQlOf(query, body, contentType);
  const named = [...query, ...topEntriesOf(body)].flatMap((entry) =>
    entry[0] === "query" ? graphQl.operations : namedBy(entry),
  );
  const operation = [...new Set([...named, ...graphQl.operations])].join(" ");
  const reads = (graphQl.reads && text.length <= MAX_BODY && GRAPHQL_METHODS.includes(method)) || undefined;
  const described: Description = { ...(operation && { operation }), ...(reads && { reads }) };
  if (!isMutating(request)) return described;

  const fields = [...fieldsOf({ kind: "form", entries: [...query] }), ...fieldsOf(body)];
  described.shape = shapeOf(fields, body, operation);
  if (mayWrite({ method, reads }))
    described.values = [
      ...fields.slice(0, MAX_VALUES).map(({ path, value }) => ({
        name: path.at(-1) ?? "",
        value,
        ...(path.length > 1 && { path: path.join(".") }),
      })),
      ...(body.kind === "opaque" ? [{ name: "", value: body.text }] : []),
    ];
  return described;
}

/** The RPC method or form action that this entry names. */
function namedBy([field, value]: [string, string]): string[] {
  // PHP reads "fn[modify]=Save" as the choice "modify".
  const [, list, choice] = /^(\w+)\[(\w+)\]$/.exec(field) ?? [];
  const name = choice ?? value;
  return OPERATION_FIELD.test(list ?? field) && OPERATION_NAME.test(name) ? [name] : [];
}

function topEntriesOf(body: Body): [string, string][] {
  if (body.kind !== "json") return body.kind === "form" ? body.entries : [...new URLSearchParams(body.text)];
  return [body.value]
    .flat()
    .flatMap((call) => (isObject(call) ? Object.entries(call) : []))
    .flatMap(([field, value]): [string, string][] => (typeof value === "string" ? [[field, value]] : []));
}

function shapeOf(fields: BodyField[], body: Body, operation: string): string {
  const parts = fields.map(({ path, value }) => {
    const names = path.map((name) => name.replace(/[\p{L}\d-]*\d[\p{L}\d-]*/gu, "*"));
    return `${names.join(".")}=${isConstant(path.at(-1) ?? "", value) ? value : ""}`;
  });
  // Protocols of plain text begin with their command.
  if (body.kind === "opaque") parts.push(/^[^\p{L}\0]{0,8}(\p{L}{1,24})\b/u.exec(body.text)?.[1] ?? "?");
  const all = [operation, ...[...new Set(parts)].sort()].join("\n");
  return createHash("sha256").update(all).digest("hex").slice(0, SHAPE_LENGTH);
}

function isConstant(name: string, value: string): boolean {
  if (CODE_FIELD.test(name) || OPERATION_FIELD.test(name)) return true;
  return WORD.test(value) && !RANDOM.test(value) && !VARYING_FIELD.test(name) && !/\p{Ll}I[dD]$/u.test(name);
}
