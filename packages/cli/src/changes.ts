import { describeChanges } from "@flow/compiler";
import type { Workflow } from "@flow/ir";
import { reviseBundle } from "@flow/ir/files";
import { print } from "./terminal";

/** Prints how the next revision differs from the bundle's, and saves it. */
export async function saveRevision(
  bundle: string,
  before: Workflow,
  next: Workflow,
  dryRun = false,
): Promise<void> {
  const changes = describeChanges(before, next);
  if (changes.length === 0 && next.provenance.restores === undefined) return print("That changes nothing.");
  const width = Math.max(0, ...changes.map(({ step = "" }) => step.length));
  const lines = changes.map(
    ({ step = "", text, review }) => `${review ? "!" : " "} ${step.padEnd(width)}  ${text}`,
  );
  if (!dryRun) await reviseBundle(bundle, before, next);
  const undo =
    next.provenance.restores === undefined ? ` To take it back: flow edit ${quoted(bundle)} undo` : "";
  print(
    [
      ...lines,
      ...(changes.some(({ review }) => review)
        ? ["", "! changes a write, a key, a contract or a safeguard."]
        : []),
      dryRun ? "Nothing was saved." : `${bundle} is now at revision ${next.revision}.${undo}`,
    ].join("\n"),
  );
}

/** One word of a shell's command line. */
export const quoted = (text: string) =>
  /^[\p{L}\p{N}_=@%+:,./-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
