import { compile } from "@flow/compiler";
import {
  drifts,
  judgeStore,
  openSubAccount,
  type SubAccountValues,
  snapshotStore,
  startBank,
  subAccountRisks,
  subAccountValues,
} from "@flow/example-bank";
import { type Arena, screenConditions } from "./arena";
import type { Lab } from "./lab";

const paramsOf = ({ memberNumber, ...typed }: SubAccountValues) => typed;

/** Opening a sub-account for another member, who is asked for by name. It is recorded with no oracle. */
export async function bankArena(lab: Lab): Promise<Arena> {
  const recorded = await startBank();
  const recording = await lab.record(recorded.url, (page) => openSubAccount(page)).finally(recorded.close);
  const { demonstrated, other } = subAccountValues;
  return {
    name: "bank, another by name",
    workflow: compile(recording, {
      params: paramsOf(demonstrated),
      risks: subAccountRisks,
      unique: ["member"],
    }).workflow,
    conditions: [...drifts, ...screenConditions],
    async stage(names) {
      const bank = await startBank({
        drift: drifts.map((it) => it.name).filter((name) => names.includes(name)),
      });
      const before = snapshotStore(bank.dbPath);
      return {
        url: bank.url,
        params: paramsOf(other),
        script: (page) => openSubAccount(page, other),
        judge: () => judgeStore(bank.dbPath, before, other).state,
        close: bank.close,
      };
    },
  };
}
