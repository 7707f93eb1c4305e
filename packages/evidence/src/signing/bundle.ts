import { hash, type KeyObject } from "node:crypto";
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Workflow } from "@flow/ir";
import { readBundle } from "@flow/ir/files";
import { readJsonFile } from "@flow/ir/internal/files";
import { z } from "zod";
import { jsonText } from "../folder/disk";
import { isSignedBy, signatureOf } from "./keys";

const BundleSignature = z.object({ format: z.literal(1), signature: z.string() });

const pathIn = (bundle: string) => join(bundle.replace(/workflow\.json$/, ""), "signature.json");

/** Of the workflow as it is run, with its crops. Line ends and the order of fields do not count. */
function digestOf(workflow: Workflow): string {
  const sorted = (_: string, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return hash("sha256", JSON.stringify(workflow, sorted));
}

/** Signs a bundle as it is now. Any later edit needs a new signature. */
export async function signBundle(bundle: string, key: KeyObject): Promise<void> {
  const signature = signatureOf("bundle", digestOf(await readBundle(bundle)), key);
  await writeFile(pathIn(bundle), jsonText({ format: 1, signature }));
}

/** Why the workflow that was read from a bundle is not one that any of these keys signed, if it is not. */
export async function signatureProblem(
  bundle: string,
  workflow: Workflow,
  keys: readonly KeyObject[],
): Promise<string | undefined> {
  if (!existsSync(pathIn(bundle))) return `${bundle} is not signed.`;
  const { data } = BundleSignature.safeParse(await readJsonFile(pathIn(bundle), "signature"));
  const digest = digestOf(workflow);
  if (keys.some((key) => isSignedBy("bundle", digest, data?.signature, key))) return undefined;
  return `${bundle} was changed since it was signed, or another key signed it.`;
}
