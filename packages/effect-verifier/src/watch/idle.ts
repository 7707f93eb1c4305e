import { setTimeout as sleep } from "node:timers/promises";
import type { ObservedChange } from "@flow/ir/internal";

/** How long a still store is watched: briefly, or longer when most steps of the demonstration saw it change. */
const GLANCE_MS = 80;
const SUSPICIOUS_MS = 600;
/** Once it has moved, how long the next table is awaited, and how long all of them. */
const NEXT_TABLE_MS = 2_000;
const LONGEST_MS = 6_000;
const PAUSE_MS = 40;
/** One late change may be the end of the demonstration's own write. */
const SIGHTINGS = 2;

const tablesOf = ({ rows }: ObservedChange) => rows.map(({ table }) => table);

/** The tables that go on changing while the demonstration does nothing. `steps` is what it saw until now. */
export async function busyTables(
  next: () => Promise<ObservedChange>,
  steps: readonly (readonly string[])[],
): Promise<string[]> {
  const changed = new Set(steps.flat());
  if (changed.size === 0) return [];
  const moving = steps.filter((tables) => tables.length > 0).length;
  const [busy, started] = [new Set<string>(), performance.now()];
  let deadline = started + (moving > SIGHTINGS && moving * 2 > steps.length ? SUSPICIOUS_MS : GLANCE_MS);
  let sightings = 0;
  while (
    performance.now() < deadline &&
    (sightings < SIGHTINGS || [...changed].some((table) => !busy.has(table)))
  ) {
    await sleep(PAUSE_MS);
    const [tables, known] = [tablesOf(await next()), busy.size];
    for (const table of tables) busy.add(table);
    if (tables.length > 0) sightings++;
    if (busy.size > known) deadline = Math.min(performance.now() + NEXT_TABLE_MS, started + LONGEST_MS);
  }
  return sightings >= SIGHTINGS ? [...busy].sort() : [];
}
