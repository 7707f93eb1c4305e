import type { RunOptions, RunSession, SessionContext } from "./options";

type Open = RunOptions["open"];

export interface SessionPool {
  /** Lends an idle session of that kind and account, or opens one. Closing it gives it back. */
  over(open: Open, kind?: string): Open;
  /** Closes the idle sessions. */
  close(): Promise<void>;
}

/** Playwright keeps every request of a page for as long as the page lives, so a session has to end some time. */
const MAX_RUNS_A_SESSION = 50;
/** Each holds some 100 MB. Past this many, a run that none of them suits ends the one that has waited longest. */
const MAX_UNSUITED = 4;

interface Lane {
  session: RunSession;
  suits: string;
  runs: number;
  /** That of the run which has the session now. */
  borrower: { context: SessionContext };
}

/** Lets one run after another use the same session, and so the same sign-in. */
export function poolSessions(): SessionPool {
  const idle: Lane[] = [];
  const end = (lanes: Lane[]) => Promise.allSettled(lanes.map((lane) => lane.session.close()));

  async function openLane(open: Open, suits: string, context: SessionContext): Promise<Lane> {
    if (idle.length >= MAX_UNSUITED) await end(idle.splice(0, 1));
    const borrower = { context };
    const session = await open({
      account: context.account,
      downloadPath: (name) => borrower.context.downloadPath(name),
      log: (event) => borrower.context.log(event),
      mask: (text) => borrower.context.mask(text),
    });
    return { session, suits, runs: 0, borrower };
  }

  async function idleLane(suits: string): Promise<Lane | undefined> {
    const lane = idle.findLast((it) => it.suits === suits);
    if (!lane) return undefined;
    idle.splice(idle.indexOf(lane), 1);
    try {
      await lane.session.reset?.();
      return lane;
    } catch {
      // Its browser broke while it waited, and another takes its place.
      await end([lane]);
      return idleLane(suits);
    }
  }

  return {
    over: (open, kind) => async (context) => {
      const suits = `${context.account} ${kind}`;
      const used = await idleLane(suits);
      const lane = used ?? (await openLane(open, suits, context));
      const { session } = lane;
      lane.borrower.context = context;
      return {
        ...session,
        ...(used && { signedIn: true }),
        async close(result) {
          const isBroken = !result || (result.status === "halted" && result.stop.reason === "surface-failed");
          if (isBroken || !session.reset || ++lane.runs >= MAX_RUNS_A_SESSION) return session.close(result);
          idle.push(lane);
        },
      };
    },
    close: async () => void (await end(idle.splice(0))),
  };
}
