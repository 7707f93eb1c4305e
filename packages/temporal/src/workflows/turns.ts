import {
  allHandlersFinished,
  condition,
  continueAsNew,
  setHandler,
  workflowInfo,
} from "@temporalio/workflow";
import { lendNames } from "./names";
import { rowEnded } from "./protocol";

/** Lends the turn to write among the runs of a service, as a batch does among its rows. */
export async function flowTurns(): Promise<void> {
  const names = lendNames();
  setHandler(rowEnded, names.release);
  await condition(() => workflowInfo().continueAsNewSuggested && names.areAllFree() && allHandlersFinished());
  await continueAsNew<typeof flowTurns>();
}
