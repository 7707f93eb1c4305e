import type { Workflow } from "@flow/ir";
import type { Input } from "@flow/ir/internal";
import { captionOf, type Draft } from "./draft";

type SecretInput = Exclude<Input, string | unknown[]>;

const CODE_DIGITS = { least: 6, most: 8 };

function originOf({ origin, before }: Draft): string | undefined {
  const url = origin ?? before?.url ?? "";
  return /^https?:/.test(url) ? new URL(url).origin : undefined;
}

/** What each step that typed a secret types, by step id. */
export function secretInputs(drafts: readonly Draft[]): Map<string, SecretInput> {
  const inputs = new Map<string, SecretInput>();
  const names = new Map<string, string>();
  drafts.forEach((draft, index) => {
    if (draft.action !== "fill" || !draft.secret || draft.text === "") return;
    // Two applications may have had the same password by chance.
    const key = `${originOf(draft)} ${draft.secret === "code" ? "code" : draft.secretId}`;
    if (draft.secret === "code") {
      const totp =
        names.get(key) ?? ([...names.values()].includes("TOTP") ? `TOTP_${names.size + 1}` : "TOTP");
      names.set(key, totp);
      inputs.set(draft.id, { totp, ...codeDigits(drafts, index, draft.text.length) });
      return;
    }
    const secret =
      names.get(key) ??
      nameFor(
        captionOf(draft.target),
        [...names.values()].filter((it) => !it.startsWith("TOTP")),
        draft.secret !== "other",
      );
    names.set(key, secret);
    inputs.set(draft.id, { secret });
  });
  return inputs;
}

/** The first password is PASSWORD. Other secrets are named after their labels. */
function nameFor(label: string, taken: readonly string[], isPassword: boolean): string {
  const plain = label.normalize("NFKD").replace(/\p{M}/gu, "").toUpperCase();
  const name =
    ((taken.length > 0 || !isPassword) && plain.replace(/[^A-Z0-9]+/g, "_").replace(/^[\d_]+|_$/g, "")) ||
    "PASSWORD";
  return name === "TOTP" || taken.includes(name) ? `${name}_${taken.length + 1}` : name;
}

function codeDigits(drafts: readonly Draft[], index: number, length: number) {
  const clamp = (digits: number) => Math.min(CODE_DIGITS.most, Math.max(CODE_DIGITS.least, digits));
  if (length > 1) return { digits: clamp(length) };
  const isBox = (draft?: Draft) =>
    draft?.action === "fill" && draft.secret === "code" && draft.text.length === 1;
  let [first, last] = [index, index];
  while (isBox(drafts[first - 1])) first--;
  while (isBox(drafts[last + 1])) last++;
  return {
    digits: clamp(last - first + 1),
    digit: Math.min(index - first, CODE_DIGITS.most - 1),
  };
}

/** Each secret, with the origins on which the demonstration typed it. */
export function declareSecrets(
  drafts: readonly Draft[],
  inputs: ReadonlyMap<string, SecretInput>,
): Workflow["secrets"] {
  const secrets: Workflow["secrets"] = {};
  for (const draft of drafts) {
    const input = inputs.get(draft.id);
    if (!input) continue;
    const name = "secret" in input ? input.secret : input.totp;
    const origins = [originOf(draft) ?? []].flat();
    secrets[name] = { origins: [...new Set([...(secrets[name]?.origins ?? []), ...origins])] };
  }
  return secrets;
}
