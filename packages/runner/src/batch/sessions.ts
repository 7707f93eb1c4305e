import type { RunOptions, RunSession, SessionContext } from "../options";

export interface SessionPool {
  /** Lends an idle session, or opens one. Closing it gives it back. */
  open: RunOptions["open"];
  close(): Promise<void>;
}

/** Playwright keeps every request of a page for as long as the page lives, so a session has to end some time. */
const MAX_RUNS_A_SESSION = 50;

interface Lane {
  session: RunSession;
  runs: number;
  /** That of the run which has the session now. */
  borrower: { context: SessionContext };
}

/** Lets one run after another use the same session, and so the same sign-in. */
export function poolSessions(open: RunOptions["open"]): SessionPool {
  const idle: Lane[] = [];

  async function openLane(context: SessionContext): Promise<Lane> {
    const borrower = { context };
    const session = await open({
      downloadPath: (name) => borrower.context.downloadPath(name),
      log: (event) => borrower.context.log(event),
      mask: (text) => borrower.context.mask(text),
    });
    return { session, runs: 0, borrower };
  }

  async function idleLane(): Promise<Lane | undefined> {
    for (let lane = idle.pop(); lane; lane = idle.pop()) {
      try {
        await lane.session.reset?.();
        return lane;
      } catch {
        // Its browser broke while it waited, and another takes its place.
        await lane.session.close().catch(() => {});
      }
    }
    return undefined;
  }

  return {
    async open(context) {
      const used = await idleLane();
      const lane = used ?? (await openLane(context));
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
    close: async () => void (await Promise.allSettled(idle.splice(0).map((lane) => lane.session.close()))),
  };
}
