import { setTimeout as sleep } from "node:timers/promises";
import type { Contract, Noise, Oracle } from "@flow/ir";
import type { ObservedChange } from "@flow/ir/internal";
import { ContractError } from "./examples/merge";
import { mineContracts } from "./mine/mine-contracts";
import { watchChanges } from "./watch/watch-changes";

const PAUSE_MS = 100;
const STEP = "run";

export interface LearnOptions {
  /** By name, the values of this run that another will have otherwise: what it enters, and what names its record. */
  params?: Readonly<Record<string, string>>;
  /** How long a late commit is awaited while nothing has changed. Default 0. */
  waitMs?: number;
}

/** Mines a contract from one good run of any action. */
export async function learnContract(
  oracle: Oracle,
  act: () => unknown,
  { params = {}, waitMs = 0 }: LearnOptions = {},
): Promise<{ contract: Contract; noise: Noise; notes: string[] }> {
  const watcher = await watchChanges(oracle);
  await act();
  const deadline = performance.now() + waitMs;
  let change: ObservedChange = await watcher.changes();
  while (change.rows.length === 0 && performance.now() < deadline)
    change = await sleep(PAUSE_MS).then(watcher.changes);
  const located = await watcher.locate(Object.values(params));

  // A value that exactly one stored row held beforehand, and that the run did not store in that table, picks a record.
  const holds = (row: Readonly<Record<string, string | null>> | undefined, text: string) =>
    Object.values(row ?? {}).includes(text);
  const picking = Object.entries(params).filter(([, text]) => {
    const [home, rival] = located.rows.filter(({ row }) => holds(row, text));
    const isStored = change.rows.some((it) => holds(it.after, text) && !holds(it.before, text));
    return home && !rival && !isStored;
  });
  const entered = Object.entries(params)
    .filter(([name]) => !picking.some(([picked]) => picked === name))
    .map(([name, text]) => ({ text, label: name, template: [{ param: name }] }));
  const { contracts, noise, notes } = mineContracts({
    steps: [{ id: STEP, change, signIn: false, sentMutatingRequest: true, entered }],
    params: Object.fromEntries(entered.map(({ label, text }) => [label, text])),
    subjects: picking.map(([name, text]) => ({
      step: STEP,
      parameterised: true,
      keys: [{ id: name, text, kind: /\d/.test(text) ? "identifier" : "name", label: name }],
    })),
    located,
    now: new Date(),
  });
  const mined = contracts[STEP];
  if (!mined)
    throw new ContractError(
      `The run changed nothing that ${oracle.name} shows, so there is no contract to learn.`,
    );
  return {
    contract: keysAsParams(mined),
    noise,
    notes: notes.map((note) => note.replace(`Step ${STEP}: `, "")),
  };
}

/** The contract for a caller that has no screen to take keys from, and gives them as parameters. */
function keysAsParams(contract: Contract): Contract {
  const isKey = (part: unknown): part is { key: string } =>
    typeof part === "object" && part !== null && Object.keys(part).join() === "key";
  return JSON.parse(JSON.stringify(contract), (_, value) =>
    Array.isArray(value) ? value.map((part) => (isKey(part) ? { param: part.key } : part)) : value,
  );
}
