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
import { wordlessSubAccount } from "./languages/demonstrations";
import { reworded } from "./languages/reworded";
import { reword, type Wording } from "./languages/wording";

/** Opening a sub-account for another member, who is asked for by name. It is recorded with no oracle. */
export async function bankArena(lab: Lab, wording?: Wording): Promise<Arena> {
  const paramsOf = ({ memberNumber, ...typed }: SubAccountValues) => ({
    ...typed,
    type: reword(typed.type, wording),
  });
  const recorded = await reworded(await startBank(), wording);
  const recording = await lab
    .record(recorded.url, wording ? wordlessSubAccount : (page) => openSubAccount(page))
    .finally(recorded.close);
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
      const bank = await reworded(
        await startBank({ drift: drifts.map((it) => it.name).filter((name) => names.includes(name)) }),
        wording,
      );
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
