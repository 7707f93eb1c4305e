import { Formula, isOperation, type Operation, PRECEDENCE, type Term } from "@flow/ir/internal";
import jsep from "jsep";
import { CompileError } from "./error";

const MAX_LENGTH = 1000;
const MAX_DEPTH = 16;
const SYNONYMS = new Map<string, Operation>([
  ["&&", "and"],
  ["||", "or"],
  ["!", "not"],
  ["=", "=="],
  ["<>", "!="],
  ["plus", "+"],
  ["minus", "-"],
]);
/** A quoted text, which stays as it is, or a period such as "30 days". */
const PERIOD =
  /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|(?<![\p{L}\p{N}_.])(?!(?:and|or|not|plus|minus)\s)([\p{L}\p{N}_.]+)\s+(day|week|month|year)s?(?![\p{L}\p{N}_])/gu;

/** What each name stands for. */
export type Names = ReadonlyMap<string, Term>;

const isCore = (node: jsep.Expression | null): node is jsep.CoreExpression => node !== null;

/** jsep's operators are shared by all who use it, so they are put back. */
function treeOf(text: string): jsep.Expression {
  const [binary, unary] = [{ ...jsep.binary_ops }, { ...jsep.unary_ops }];
  const words = [
    ...Object.keys(PRECEDENCE)
      .filter(isOperation)
      .map((it) => [it, it] as const),
    ...SYNONYMS,
  ];
  try {
    for (const [word, op] of words) if (PRECEDENCE[op]) jsep.addBinaryOp(word, PRECEDENCE[op]);
    jsep.addUnaryOp("not");
    return jsep(text.replace(PERIOD, (_, quoted, count, unit) => quoted ?? `${unit}s(${count})`));
  } finally {
    for (const [word] of words) {
      if (binary[word]) jsep.addBinaryOp(word, binary[word]);
      else jsep.removeBinaryOp(word);
    }
    if (!("not" in unary)) jsep.removeUnaryOp("not");
  }
}

/** Turns a formula's text into the data that a bundle keeps. */
export function parseFormula(text: string, names: Names): Formula {
  const fail = (why: string): never => {
    throw new CompileError(`Cannot read the formula "${text.slice(0, 200)}": ${why}.`);
  };
  if (text.length > MAX_LENGTH) fail(`it is longer than the limit of ${MAX_LENGTH} characters`);

  function termOf(node: jsep.Expression | null, depth: number): Term {
    if (depth > MAX_DEPTH) fail(`it is nested deeper than the limit of ${MAX_DEPTH}`);
    const operation = (word: string, operands: jsep.Expression[]): Formula => {
      const op = SYNONYMS.get(word) ?? word;
      if (!isOperation(op)) return fail(`"${word}" is no operation that formulas have`);
      const formula = { op, of: operands.map((it) => termOf(it, depth + 1)) };
      return Formula.safeParse(formula).success ? formula : fail(`${word} takes other terms`);
    };
    if (!isCore(node)) return fail("a term is missing");
    switch (node.type) {
      case "Literal":
        if (typeof node.value === "string") return node.value;
        return /^\d{1,50}(\.\d{1,50})?$/.test(node.raw)
          ? { number: node.raw }
          : fail(`write a number as 1200.50, and a text in quotes, not as ${node.raw}`);
      case "Identifier":
        return names.get(node.name) ?? (node.name === "today" ? { op: "today", of: [] } : unknown(node.name));
      case "UnaryExpression":
        return operation(node.operator, [node.argument]);
      case "BinaryExpression":
        return operation(node.operator, [node.left, node.right]);
      case "CallExpression":
        return operation(String(node.callee.name), node.arguments);
      default:
        return fail("it must be one value, made of names, numbers, texts in quotes and operators");
    }
  }
  const unknown = (name: string) =>
    fail(`"${name}" names nothing. It can use ${[...names.keys(), "today"].join(", ")}`);

  let tree: jsep.Expression;
  try {
    tree = treeOf(text);
  } catch (error) {
    return fail(error instanceof Error ? error.message.replace(/ at character \d+$/, "") : String(error));
  }
  const term = termOf(tree, 0);
  return typeof term === "object" && "op" in term ? term : { op: "value", of: [term] };
}
