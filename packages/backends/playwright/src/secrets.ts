import { Recording } from "@flow/ir";
import { maskSecrets, type RecordedStep, SECRET_MARK, withoutLogins } from "@flow/ir/internal";
import { withCodes } from "./codes";
import { withoutTokens } from "./link-tokens";

/** Fields that hold Flow's own words or the page's structure. A password such as "button" must not break them. */
const STRUCTURAL = new Set(
  "action digest varies steady idOf lang list answer at button by char png side key loads origin kind method move node place recordedAt role secret shape slot tag today type table columns".split(
    " ",
  ),
);

/** The recording with every secret's value replaced, wherever the page or the database repeated it. */
export function withoutSecrets(seen: Recording): Recording {
  const recording = withoutTokens(withoutLogins({ ...seen, steps: withCodes(seen) }));
  const fills = recording.steps.filter((step) => step.action === "fill");
  const values = [...new Set(fills.filter((step) => step.secret && step.text).map((step) => step.text))];
  const passwords = values.filter((value) =>
    fills.some((step) => step.text === value && step.secret && step.secret !== "code"),
  );
  // A single digit of a code stands all over any page.
  const hidden = values.filter((value) => passwords.includes(value) || value.length > 1);
  const hide = (step: RecordedStep): RecordedStep => {
    if (step.action !== "fill" || !(step.secret || passwords.includes(step.text)) || !step.text) return step;
    // A code's length tells a whole code from one of its digits.
    const text = step.secret === "code" ? "•".repeat(step.text.length) : SECRET_MARK;
    return {
      ...step,
      text,
      shown: undefined,
      previous: "",
      secret: step.secret ?? "password",
      secretId: values.indexOf(step.text),
    };
  };
  const mask = (field: string, value: unknown) => {
    if (typeof value !== "string" || STRUCTURAL.has(field)) return value;
    if (field !== "url" && field !== "href") return maskSecrets(value, hidden);
    // The host and the path are public even where a weak password, such as "admin", happens to equal a part of them.
    return value.replace(/\?.*/, (query) => maskSecrets(query, hidden));
  };
  return Recording.parse(
    JSON.parse(JSON.stringify({ ...recording, steps: recording.steps.map(hide) }, mask)),
  );
}
