import { parseArgs } from "node:util";
import {
  type Arena,
  bankArena,
  clinicArena,
  type Grade,
  openLab,
  recordClinic,
  replayUnder,
  scriptUnder,
  type Trial,
  WORDINGS,
  type Wording,
} from "@flow/example-trials";
import fc from "fast-check";
import { countFlag, inParallel, printTable } from "./report";

const GRADES: Grade[] = ["correct", "right halt", "needless halt", "wrong action"];
/** The same for Flow and for the script, and longer than the four seconds of a late page. */
const TIMEOUT_MS = 7000;

export default async function drift(): Promise<void> {
  const [combinations, seed] = [countFlag("combinations", 20), countFlag("seed", 1)];
  const lab = await openLab();
  const tables: Record<"english" | "reworded", (string | number)[][]> = { english: [], reworded: [] };
  const misses: string[] = [];
  for (const wording of wordingsAsked()) {
    const recording = await recordClinic(lab, wording);
    const arenas = [
      clinicArena(recording, "mrn", wording),
      clinicArena(recording, "name", wording),
      await bankArena(lab, wording),
    ];
    const all: Trial[] = [];
    for (const arena of arenas) {
      const groups = {
        "each drift": arena.conditions.map((it) => [it.name]),
        combined: combine(arena, combinations, seed),
      };
      for (const [kind, cases] of Object.entries(groups)) {
        const flow = await inParallel(cases, (names) =>
          replayUnder(lab, arena, names, { timeoutMs: TIMEOUT_MS }),
        );
        all.push(...flow);
        for (const [at, { grade, result }] of flow.entries())
          if (/needless|wrong/.test(grade))
            misses.push(
              `${grade} on ${arena.name} in ${wording ?? "en"} under ${cases[at]?.join(", ")}:\n${result?.message}`,
            );
        // The script finds its controls by their English words.
        if (wording) continue;
        const script = await inParallel(cases, (names) => scriptUnder(lab, arena, names, TIMEOUT_MS));
        tables.english.push(
          [arena.name, kind, "Flow", ...counted(flow)],
          [arena.name, kind, "script", ...counted(script)],
        );
      }
    }
    tables.reworded.push([wording ?? "en", ...counted(all)]);
  }
  await lab.close();
  if (tables.english.length > 0) printTable(["Task", "Drift", "Run by", ...GRADES], tables.english);
  printTable(["Words", ...GRADES], tables.reworded);
  console.log(misses.join("\n\n") || `Flow had no needless halt and no wrong action. Seed ${seed}.`);
  if (misses.length > 0) process.exitCode = 1;
}

const counted = (trials: readonly Trial[]) =>
  GRADES.map((grade) => trials.filter((it) => it.grade === grade).length);

/** Those that `--words en,pl` names, or all. English needs no rewording. */
function wordingsAsked(): (Wording | undefined)[] {
  const { words } = parseArgs({ strict: false, options: { words: { type: "string" } } }).values;
  return (typeof words === "string" ? words.split(",") : ["en", ...WORDINGS]).map((name) => {
    const wording = WORDINGS.find((it) => it === name);
    if (wording || name === "en") return wording;
    throw new RangeError(`--words takes en, ${WORDINGS.join(", ")}, with commas between them.`);
  });
}

/** Two to six drifts that can be on together. Three sets in four hold none that calls for a halt. */
function combine({ conditions }: Arena, count: number, seed: number): string[][] {
  const setOf = (from: typeof conditions) =>
    fc
      .shuffledSubarray([...from], { minLength: 2, maxLength: 6 })
      .filter((set) => set.every((it) => !set.some((other) => it.conflicts.includes(other.name))))
      .map((set) => set.map((it) => it.name));
  const sets = fc.oneof(
    { weight: 3, arbitrary: setOf(conditions.filter((it) => it.expect === "correct")) },
    { weight: 1, arbitrary: setOf(conditions) },
  );
  return fc.sample(sets, { numRuns: count, seed, unbiased: true });
}
