import { sketchTarget } from "../pictures/stamps";
import { lookAround } from "./look";
import { type PageStep, send } from "./messages";
import { beginStep } from "./timers";

let finishing: (() => void) | undefined;

/** Reports a step. `finish` runs when the next one begins, and reports how this one ended. */
export function report(
  step: PageStep,
  options: { afterArrows?: boolean; finish?: () => void; unsketched?: boolean } = {},
): void {
  flush();
  finishing = options.finish;
  beginStep();
  if ("target" in step && !options.unsketched) sketchTarget(step.target);
  send({ type: "step", step, view: lookAround(), afterArrows: options.afterArrows });
}

export function revise(step: PageStep & { target: { node: string } }): void {
  send({ type: "revise", node: step.target.node, step });
}

export function flush(): void {
  const finish = finishing;
  finishing = undefined;
  finish?.();
}

/** Input that a person or their automation gave, as opposed to an event that the page's own script raised. */
export function isFromOutside(event: Event): boolean {
  return event.isTrusted || !isPageRunning();
}

export const isPageRunning = () => /(https?|file|blob|webpack[\w-]*):/.test(stack());

function stack(): string {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 50;
  const { stack = "" } = new Error();
  Error.stackTraceLimit = limit;
  return stack;
}
