import { existsSync } from "node:fs";
import { join } from "node:path";
import { describeProblem, readKey, signatureProblem, verifyRunFolder } from "@flow/evidence";
import { readBundle } from "@flow/ir/files";
import { print, printJson, UsageError } from "../terminal";

interface Options {
  digest?: string;
  key?: string;
  json?: boolean;
}

export async function verifyCommand(run: string, options: Options): Promise<number> {
  if (existsSync(join(run, "workflow.json")) && !existsSync(join(run, "run.json")))
    return verifyBundle(run, options);
  const { digest, key, json } = options;
  const verification = await verifyRunFolder(run, {
    digest,
    key: key === undefined ? key : readKey(key, "public"),
  });
  const signed = key === undefined ? "" : ", and that key signed it";
  const intact = `Every file of ${run} is as the run left it${signed}.\nDigest: ${verification.digest}`;
  print(
    json ? JSON.stringify(verification) : verification.problems.map(describeProblem).join("\n") || intact,
  );
  return verification.ok ? 0 : 1;
}

async function verifyBundle(bundle: string, { key, digest, json }: Options): Promise<number> {
  if (key === undefined || digest !== undefined)
    throw new UsageError(`${bundle} is a bundle and no run folder. A bundle is checked with --key alone.`);
  const problem = await signatureProblem(bundle, await readBundle(bundle), [readKey(key, "public")]);
  if (json) printJson({ ok: !problem, problem });
  else print(problem ?? `${bundle} is as that key signed it.`);
  return problem ? 1 : 0;
}
