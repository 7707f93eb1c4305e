import { hash } from "node:crypto";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { readRunFolder } from "@flow/evidence";
import { applyPatch, type Patch, PatchError, type Workflow } from "@flow/ir";
import { readPatches } from "@flow/ir/files";
import { patchDifferences } from "@flow/ir/internal";
import { readJsonFile, replaceFile } from "@flow/ir/internal/files";
import { z } from "zod";
import type { RunView } from "./protocol";

const MAX_RUNS = 10;
/** How many of the newest folders are opened in search of them. */
const MAX_LOOKS = 200;

const idOf = (patch: Patch) => hash("sha256", JSON.stringify(patch)).slice(0, 20);

/** A bundle's latest runs, and the patches of theirs that its author has not yet judged. */
export class RecentRuns {
  #runs: (Omit<RunView, "patches"> & { patches: Patch[] })[] = [];
  #rejected: string[] = [];
  readonly #list;

  constructor(
    private readonly folder: string,
    bundle: string,
  ) {
    this.#list = join(bundle.replace(/workflow\.json$/, ""), "rejected-patches.json");
  }

  async read(name: string): Promise<void> {
    this.#rejected =
      z.array(z.string()).safeParse(await readJsonFile(this.#list, "list").catch(() => [])).data ?? [];
    const dated = (await readdir(this.folder).catch(() => [])).map(async (entry) => {
      const folder = join(this.folder, entry);
      return { folder, at: (await stat(join(folder, "run.json")).catch(() => undefined))?.mtimeMs ?? 0 };
    });
    const runs = [];
    for (const { folder } of (await Promise.all(dated))
      .sort((one, other) => other.at - one.at)
      .slice(0, MAX_LOOKS)) {
      const { header, result } = (await readRunFolder(folder).catch(() => undefined)) ?? {};
      if (header?.workflow.name !== name) continue;
      const isStopped = result?.status === "halted" && result.stop.reason === "cancelled";
      runs.push({
        ...{ folder, startedAt: header.startedAt, revision: header.workflow.revision },
        status: isStopped ? "stopped" : (result?.status ?? "unfinished"),
        message: result?.message ?? "It is under way, or was killed.",
        patches: await readPatches(folder).catch(() => []),
      });
      if (runs.length === MAX_RUNS) break;
    }
    this.#runs = runs;
  }

  /** A patch that several runs proposed stands with the latest. */
  view(workflow: Workflow): RunView[] {
    const seen = new Set(this.#rejected);
    return this.#runs.map((run) => ({
      ...run,
      patches: run.patches.flatMap((patch) => {
        const id = idOf(patch);
        if (seen.has(id) || !wouldChange(workflow, patch)) return [];
        seen.add(id);
        const said = (text?: string) => (text === undefined ? "none" : `"${text}"`);
        const changes = patchDifferences(patch).map(
          (it) => `Its ${it.evidence} is ${said(it.after)}, and was ${said(it.before)}.`,
        );
        return [{ id, step: patch.step, changes }];
      }),
    }));
  }

  patch(id: string): Patch {
    const patch = this.#runs.flatMap(({ patches }) => patches).find((it) => idOf(it) === id);
    if (!patch) throw new PatchError("No recent run has that patch.");
    return patch;
  }

  async reject(id: string): Promise<void> {
    const rejected = [...this.#rejected, idOf(this.patch(id))];
    await replaceFile(this.#list, `${JSON.stringify(rejected)}\n`);
    this.#rejected = rejected;
  }
}

function wouldChange(workflow: Workflow, patch: Patch): boolean {
  try {
    return JSON.stringify(applyPatch(workflow, patch)) !== JSON.stringify(workflow);
  } catch (error) {
    if (error instanceof PatchError) return false;
    throw error;
  }
}
