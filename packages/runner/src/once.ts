import { createCipheriv, createDecipheriv, hash, randomBytes, scryptSync } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createRedactor } from "@flow/evidence";
import { RunResult, type Workflow } from "@flow/ir";
import { replaceFile } from "@flow/ir/internal/files";
import { z } from "zod";
import { withOutputs } from "./attempt";
import { RunError } from "./errors";
import { instanceName } from "./instance";
import type { Ran, RunOptions } from "./options";
import { isFinished } from "./proceed";
import { inFolder, startOrGoOn } from "./run";

const IV_BYTES = 12;
const TAG_BYTES = 16;

/** The call that a key was first used for, where it ran, and its result once it is finished. */
const Receipt = z.strictObject({
  call: z.string(),
  instance: z.string().optional(),
  result: RunResult.optional(),
});

/**
 * Runs a workflow at most once for a key, in a folder under `out` that the key names. A repeated call gives the
 * first one's result, or continues it if it halted or was killed.
 */
export async function runOnce(
  workflow: Workflow,
  key: string,
  options: RunOptions,
): Promise<Ran & { out: string; repeated: boolean }> {
  if (key.trim() === "") throw new RunError("The idempotency key is empty.");
  const derived = scryptSync(key, `flow ${workflow.name}`, 40);
  const [secret, name] = [derived.subarray(0, 32), derived.subarray(32).toString("hex")];
  const out = join(options.out, `${workflow.name}-${name}`);
  // It stands beside the folder, whose files are all redacted. Only the key's holder can read it.
  const path = `${out}.receipt`;
  const params = Object.entries(options.params ?? {}).map(([it, value]) => [it, [value].flat().map(String)]);
  const instance = instanceName(workflow, options);

  return inFolder(out, async () => {
    const first = existsSync(path) ? unseal(await readFile(path, "utf8"), secret) : undefined;
    // A receipt that names no instance has the address in its hash.
    const url = first && first.instance === undefined ? options.url : undefined;
    const call = hash("sha256", JSON.stringify([url, params.sort()]));
    if (first?.instance !== undefined && first.instance !== instance)
      throw new RunError(`That idempotency key was already used on another instance, ${first.instance}.`);
    if (first && first.call !== call)
      throw new RunError("That idempotency key was already used with other parameters.");
    if (first?.result) {
      const { result } = first;
      const redacted = withOutputs(createRedactor().value(result), result);
      return { result, redacted, report: join(out, "report.html"), problems: [], out, repeated: true };
    }
    const receipt = first ?? { call, instance };
    if (!first) await replaceFile(path, seal(receipt, secret), { durable: true });

    const ran = await startOrGoOn(workflow, { ...options, out });
    if (isFinished(ran.result))
      await replaceFile(path, seal({ ...receipt, result: ran.result }, secret), { durable: true }).catch(
        () => {
          // The folder's own, redacted result then answers a repeated call.
        },
      );
    return { ...ran, out, repeated: first !== undefined };
  });
}

function seal(receipt: z.infer<typeof Receipt>, secret: Buffer): string {
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv("aes-256-gcm", secret, iv);
  const body = Buffer.concat([cipher.update(JSON.stringify(receipt)), cipher.final()]);
  return Buffer.concat([iv, cipher.getAuthTag(), body]).toString("base64");
}

/** A receipt that a crash has torn is as good as none: the folder still knows what was written. */
function unseal(text: string, secret: Buffer): z.infer<typeof Receipt> | undefined {
  const bytes = Buffer.from(text, "base64");
  try {
    const cipher = createDecipheriv("aes-256-gcm", secret, bytes.subarray(0, IV_BYTES));
    cipher.setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
    return Receipt.parse(
      JSON.parse(
        Buffer.concat([cipher.update(bytes.subarray(IV_BYTES + TAG_BYTES)), cipher.final()]).toString(),
      ),
    );
  } catch {
    return undefined;
  }
}
