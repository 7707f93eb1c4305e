import type { LiveRequest } from "@flow/ir";
import {
  fieldsOfRequest,
  type Mark,
  mayWrite,
  type RecordedRequest,
  type RecordedStep,
  type RecordedView,
} from "@flow/ir/internal";
import { carries } from "./bodies/carries";
import { UNREADABLE } from "./bodies/fields";
import { type Exchange, storable } from "./network/exchange";
import type { Message, PageStep } from "./page/recording/messages";
import { enteredBy, sourcesAfter } from "./value-sources";

const isSecret = (step?: RecordedStep) => step?.action === "fill" && step.secret !== undefined;

const placeOf = ({ at, table }: Mark) => (table ? JSON.stringify([table.under, table.titles]) : at);

/** Builds the list of steps from what the pages report. */
export class StepLog {
  readonly steps: RecordedStep[] = [];
  #began = 0;
  /** The requests of each step that acted in a record, with their values, which may be that record's ids. */
  #sent = new Map<number, LiveRequest[]>();
  /** The latest step's frames that cannot be read, one of each likeness. */
  #frames = new Map<string, RecordedRequest>();
  /** The page as it was left, for a navigation that the browser announces only afterwards. */
  #left: RecordedView | undefined;

  add(step: PageStep, window: number, before?: RecordedView): RecordedStep {
    const added: RecordedStep = { ...step, window, before: before ?? this.#left, requests: [], dialogs: [] };
    this.steps.push(added);
    this.#began = Date.now();
    this.#frames.clear();
    this.#left = undefined;
    return added;
  }

  /** Takes in everything but a new step. */
  amend(message: Exclude<Message, { type: "step" | "traversal" }>): void {
    const last = this.steps.at(-1);
    switch (message.type) {
      case "revise": {
        const at = this.steps.findLastIndex((step) => "target" in step && step.target?.node === message.node);
        const step = this.steps[at];
        if (!step) return;
        const { window, origin, before, requests, dialogs, download, file, change, marks, messages } = step;
        const target = "target" in step && step.target ? { target: step.target } : {};
        this.steps[at] = {
          ...message.step,
          ...target,
          window,
          origin,
          before,
          requests,
          dialogs,
          download,
          file,
          change,
          marks,
          messages,
        };
        return;
      }
      case "retract":
        if (last?.action === message.action) this.#retract();
        return;
      case "dialog":
        last?.dialogs.push(message.dialog);
        return;
      case "mark":
        // A selection that grows is one mark.
        if (last)
          last.marks = [
            ...(last.marks ?? []).filter((it) => placeOf(it) !== placeOf(message.mark)),
            message.mark,
          ];
        return;
      case "leaving":
        if (last && !last.before && this.steps.length > 1) last.before = message.view;
        else this.#left = message.view;
    }
  }

  noteMessages(at: number, views: readonly RecordedView[]): void {
    const step = this.steps[at];
    const said = views
      .flatMap((view) => view.blocks)
      .filter((it) => it.role === "message" || it.role === "error");
    if (step) step.messages = [...new Set([...(step.messages ?? []), ...said.map(({ text }) => text)])];
  }

  /** Another page has loaded, so the one that was left says nothing of the next step. */
  arrived(): void {
    this.#left = undefined;
  }

  /** Drops the arrow keys that only moved through a list which was already open. */
  dropArrows(): void {
    const isArrow = (step?: RecordedStep) => step?.action === "press" && step.key.startsWith("Arrow");
    const opener = this.steps.findLast((step) => !isArrow(step));
    const open = opener?.action === "fill" || opener?.action === "click" || opener?.action === "press";
    while (isArrow(this.steps.at(-1)) && (open || isArrow(this.steps.at(-2)))) this.#retract();
  }

  /** Undefined for a frame that is just like an earlier one of its step. */
  request({ request, body, periodic, likeness }: Exchange): RecordedRequest | undefined {
    const { url } = request;
    const recorded: RecordedRequest = {
      ...storable(request),
      after: Date.now() - this.#began,
      carries: this.steps.flatMap((step, index) =>
        enteredBy(step).some((text) => carries(url, body, text)) ? [index] : [],
      ),
      periodic,
    };
    // Even a digest would let a password be guessed.
    if (recorded.carries.some((at) => isSecret(this.steps[at]))) recorded.shape = undefined;
    // A page may send a password in a form of its own, and a body that cannot be read has nothing to compare.
    const isOpen =
      !this.#afterSecret() &&
      !body.includes(UNREADABLE) &&
      (mayWrite(request) || request.loads || this.#isPicking());
    if (isOpen)
      recorded.fields = fieldsOfRequest(
        request,
        sourcesAfter(this.steps, (at) => this.#sent.get(at) ?? []),
      );
    const at = this.steps.length - 1;
    if (this.#isPicking()) this.#sent.set(at, [...(this.#sent.get(at) ?? []), request]);
    const like = likeness === undefined ? undefined : this.#frames.get(likeness);
    if (like?.answer === "none") {
      like.carries = [...new Set([...like.carries, ...recorded.carries])];
      return undefined;
    }
    if (likeness) this.#frames.set(likeness, recorded);
    this.steps.at(-1)?.requests.push(recorded);
    return recorded;
  }

  /** Whether a secret was typed, and no step since has sent anything that may hold it. */
  #afterSecret(): boolean {
    const typed = this.steps.findLastIndex(isSecret);
    return typed >= 0 && !this.steps.slice(typed, -1).some((step) => step.requests.some(mayWrite));
  }

  #isPicking(): boolean {
    const step = this.steps.at(-1);
    return step !== undefined && "target" in step && step.target?.record !== undefined;
  }

  #retract(): void {
    this.#sent.delete(this.steps.length - 1);
    const dropped = this.steps.pop();
    this.steps.at(-1)?.requests.push(...(dropped?.requests ?? []));
  }
}
