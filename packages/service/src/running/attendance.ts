import type { WriteIntent } from "@flow/ir";
import { DEFAULT_PATIENCE_MS } from "../limits";
import type { ServiceOptions } from "../options";
import { approvalOf } from "../store/record";
import type { Runs } from "../store/runs";
import type { Decision } from "./executor";

export const APPROVED_BY_FLAG = "whoever started the service with --yes";

const NOT_YET: Decision = {
  approved: false,
  by: "nobody yet",
  advice: "It waits for approval in the inbox.",
};

/**
 * The people of one attempt. A write waits for its approval in the open browser, until the run is parked. The attempt
 * then ends before that write, and the approval starts another, which must come to the very same write.
 */
export class Attendance {
  /** The write before which it was parked. */
  asked?: WriteIntent;
  /** The operator's page, while a halt is with a person. */
  link?: string;
  /** Set while a write waits. */
  #answer?: (decision: Decision) => void;
  #hasApproved = false;
  #isOver = false;

  constructor(
    private readonly id: string,
    private readonly runs: Runs,
    private readonly options: Pick<ServiceOptions, "yes" | "waitMs">,
  ) {}

  /** After a write, a new attempt may not be able to get back to this screen. */
  get isCheapToPark(): boolean {
    return this.#answer !== undefined && !this.#hasApproved;
  }

  park(): void {
    this.#answer?.(NOT_YET);
  }

  /** Nothing waits from now on. */
  end(): void {
    this.#isOver = true;
    this.park();
  }

  approve = async (write: WriteIntent): Promise<Decision> => {
    const { id, runs, options } = this;
    if (options.yes) return { approved: true, by: APPROVED_BY_FLAG };
    const approval = approvalOf(write);
    const decided = () => {
      const { decision } = runs.get(id);
      return decision && approvalOf(decision.write) === approval ? decision : undefined;
    };
    const decision = decided() ?? (this.#isOver ? NOT_YET : await this.#ask(write, decided));
    if (decision === NOT_YET) this.asked = write;
    this.#hasApproved ||= decision.approved;
    return decision;
  };

  async #ask(write: WriteIntent, decided: () => Decision | undefined): Promise<Decision> {
    const { id, runs, options } = this;
    const answered = new Promise<Decision>((answer) => {
      this.#answer = answer;
    });
    const onChange = () => {
      const decision = decided();
      if (decision) this.#answer?.(decision);
    };
    const timer = setTimeout(() => this.park(), options.waitMs ?? DEFAULT_PATIENCE_MS);
    runs.changes.on(id, onChange);
    try {
      runs.update(id, {
        status: "waiting",
        waitsFor: { kind: "approval", approval: approvalOf(write), write },
      });
      const decision = await answered;
      if (decision !== NOT_YET) runs.update(id, { status: "running", waitsFor: undefined });
      return decision;
    } finally {
      this.#answer = undefined;
      clearTimeout(timer);
      runs.changes.off(id, onChange);
    }
  }

  onTakeover = (link?: string): void => {
    if (link === this.link) return;
    this.link = link;
    this.runs.update(
      this.id,
      link
        ? { status: "waiting", waitsFor: { kind: "takeover" } }
        : { status: "running", waitsFor: undefined },
    );
  };
}
