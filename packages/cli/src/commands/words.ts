import { existsSync } from "node:fs";
import { join } from "node:path";
import { teachWords, wordsTemplate } from "@flow/compiler";
import { applyOverride, type Override, type Workflow } from "@flow/ir";
import { readBundle, readOverride, readRecording, writeOverride } from "@flow/ir/files";
import { quoted } from "../changes";
import { print } from "../terminal";

const pathOf = (bundle: string, file?: string) =>
  file ?? join(bundle.replace(/workflow\.json$/, ""), "words.json");

async function earlierAt(path: string, workflow: Workflow): Promise<Override | undefined> {
  const earlier = existsSync(path) ? await readOverride(path) : undefined;
  if (earlier) applyOverride(workflow, earlier);
  return earlier;
}

export async function wordsCommand(
  bundle: string,
  file: string | undefined,
  dryRun = false,
): Promise<number> {
  const [workflow, path] = [await readBundle(bundle), pathOf(bundle, file)];
  const template = wordsTemplate(workflow, await earlierAt(path, workflow));
  const texts = Object.keys(template.dictionary ?? {});
  if (dryRun) print([...texts, "Nothing was saved."].join("\n"));
  else {
    await writeOverride(path, template);
    print(
      `${path} lists ${texts.length} texts. Fill in those that differ, and replay with --override ${quoted(path)}`,
    );
    print(
      `To fill them in from a recording: flow teach ${quoted(bundle)} <recording> --words ${quoted(path)}`,
    );
  }
  return 0;
}

export async function teachWordsCommand(
  bundle: string,
  source: string,
  file: string | undefined,
): Promise<number> {
  const [workflow, path] = [await readBundle(bundle), pathOf(bundle, file)];
  const { override, notes } = teachWords(
    workflow,
    await readRecording(source),
    await earlierAt(path, workflow),
  );
  await writeOverride(path, override);
  const entries = Object.entries(override.dictionary ?? {});
  const unseen = entries.flatMap(([old, fresh]) => (fresh === "" ? `"${old}"` : []));
  print(
    [
      ...entries.flatMap(([old, fresh]) => (fresh && fresh !== old ? `"${old}" is "${fresh}" there.` : [])),
      ...(unseen.length > 0 ? [`The recording does not show: ${unseen.join(", ")}.`] : []),
      ...notes,
      `Saved in ${path}. Replay with --override ${quoted(path)}`,
    ].join("\n"),
  );
  return 0;
}
