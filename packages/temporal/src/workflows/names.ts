import { CancellationScope, condition, setHandler, workflowInfo } from "@temporalio/workflow";
import { isHistoryFull } from "./limits";
import { leaveName, takeNames } from "./protocol";

/** Lends each name to one row at a time. */
export function lendNames() {
  const holders = new Map<string, string>();
  /** How often each row has ended. */
  const endings = new Map<string, number>();
  let updates = 0;

  const areFree = (id: string, names: string[]) => names.every((name) => (holders.get(name) ?? id) === id);
  function hold(id: string, names: string[]): void {
    for (const name of names) holders.set(name, id);
  }

  setHandler(leaveName, (id, name) => void (holders.get(name) === id && holders.delete(name)));
  setHandler(
    takeNames,
    (id, names, waitMs) =>
      CancellationScope.nonCancellable(async () => {
        updates++;
        const before = endings.get(id);
        // A row that ends while it waits would never give the names back.
        const hasEnded = () => endings.get(id) !== before;
        while (!hasEnded() && !areFree(id, names))
          if (!(await condition(() => hasEnded() || areFree(id, names), waitMs))) return false;
        if (!hasEnded()) hold(id, names);
        return !hasEnded();
      }),
    {
      validator(_id, _names, _waitMs) {
        if (isHistoryFull(workflowInfo(), updates))
          throw new Error("The rows write too often for one history in Temporal. Give the workers a scope.");
      },
    },
  );

  return {
    areFree,
    areAllFree: () => holders.size === 0,
    hold,
    release(id: string): void {
      endings.set(id, (endings.get(id) ?? 0) + 1);
      for (const [name, holder] of holders) if (holder === id) holders.delete(name);
    },
  };
}
