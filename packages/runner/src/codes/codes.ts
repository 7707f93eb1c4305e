import { everyStep, type Step, stepsOf, type Workflow } from "@flow/ir";
import type { ReplayOptions } from "@flow/replayer";
import { isMailbox } from "@flow/replayer/internal";
import { instanceName } from "../instance";
import { watchMailbox } from "./mail";
import { totpTurns } from "./totp";

type Options = Pick<ReplayOptions, "url" | "movedOrigins" | "signal" | "clock" | "codes" | "beforeStep">;

const codeNameOf = (step?: Step) =>
  step?.action === "fill" && typeof step.value === "object" && "totp" in step.value
    ? step.value.totp
    : undefined;

/** The options by which one attempt gets its one-time codes, and the function to call when it has ended. */
export function codesFor(
  workflow: Workflow,
  secretOf: (name: string) => string | undefined,
  options: Options,
) {
  const steps = stepsOf(workflow);
  if (options.codes || !everyStep(workflow).some(codeNameOf)) return undefined;
  let watch: Awaited<ReturnType<typeof watchMailbox>> | undefined;
  function end(): void {
    watch?.end();
    watch = undefined;
  }

  /** A code is sent by the sign-in that it belongs to, or else by the step before its own. */
  function mailboxAhead(step: Step): string | undefined {
    const at = steps.findIndex(({ id }) => id === step.id);
    const near = [step, steps[at + 1], ...(step.signIn ? steps.slice(at).filter((it) => it.signIn) : [])];
    return near
      .flatMap((it) => codeNameOf(it) ?? [])
      .flatMap((name) => secretOf(name) ?? [])
      .find(isMailbox);
  }

  const own: Pick<Options, "codes" | "beforeStep"> = {
    codes: {
      momentFor: totpTurns(instanceName(workflow, options), options.signal, options.clock),
      async fromMail(_, digits) {
        if (!watch) throw new Error("The mailbox was not read before this code was sent.");
        return watch.code(digits);
      },
    },
    async beforeStep(step) {
      const address = mailboxAhead(step);
      if (address) watch ??= await watchMailbox(address, options.signal);
      // A second sign-in may void the first one's code until that has been sent.
      else if (!step.signIn) end();
      await options.beforeStep?.(step);
    },
  };
  return { options: own, end };
}
