const MAX_ERROR = 200;
const NO_ERROR = /^(0|ok|none|null|false|success|no error)$/i;

/** The error that an answer reports in its body, as JSON-RPC and GraphQL do under status 200. */
export function errorIn(body: string): string | undefined {
  try {
    const answers: unknown[] = [JSON.parse(body)].flat();
    return answers.map(errorOf).find(Boolean)?.slice(0, MAX_ERROR);
  } catch {
    // It is not JSON after all, and so reports nothing.
    return undefined;
  }
}

function errorOf(answer: unknown): string | undefined {
  const entry = (of: unknown, name: string): unknown =>
    typeof of === "object" && of !== null ? Reflect.get(of, name) : undefined;
  const errors = entry(answer, "errors");
  const error: unknown = Array.isArray(errors) ? errors[0] : entry(answer, "error");
  const words = [entry(error, "message"), error].find((it) => typeof it === "string");
  if (words && !NO_ERROR.test(words)) return words;
  const failed =
    ["ok", "success"].some((it) => entry(answer, it) === false) || entry(answer, "status") === "error";
  const message = entry(answer, "message");
  return failed ? (typeof message === "string" && message) || "no success" : undefined;
}
