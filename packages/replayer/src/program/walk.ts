import type { Context } from "../context";
import { withComputed } from "../formulas";
import type { Ending } from "../halt";
import { enter, placeOf } from "./cursor";
import { type Move, steer } from "./flow";
import { passAt } from "./outputs";
import type { Recovery } from "./recovery";
import type { RunState } from "./state";
import { takeTurn } from "./turn";

/** The step loop: the program yields an instruction, and what came of it is folded into the next state. */
export async function walk(
  context: Context,
  recovery: Recovery,
  start: RunState,
): Promise<{ state: RunState; ending?: Ending }> {
  let move: Move = { state: start, cursor: enter([], context.workflow.steps) };
  for (let place = placeOf(move.cursor); place && !move.ending; place = placeOf(move.cursor)) {
    const state = {
      ...move.state,
      known: withComputed(context, move.state.known),
      pass: passAt(context.workflow, place.after),
    };
    move =
      "instruction" in place && "risk" in place.instruction
        ? {
            ...(await takeTurn(context, recovery, state, place.instruction, place.within)),
            cursor: place.after,
          }
        : await steer(context, recovery, state, place);
  }
  return move;
}
