import { Badge, LiveScreen, Notice, type Tone } from "@flow/ui/parts";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Ended, State } from "../protocol";
import { AddressBar } from "./address-bar";
import { useConnection } from "./connection";
import { Panel, RunFacts, toneOf } from "./panel";

const ENDINGS: Record<NonNullable<Ended["status"]>, [string, Tone]> = {
  verified: ["Verified", "good"],
  completed: ["Completed", "good"],
  outcome: ["Outcome", "accent"],
  halted: ["Halted", "warn"],
  "needs-review": ["Needs review", "bad"],
};

export function Console() {
  const { state, deadline, frame, notice, ended, closed, send } = useConnection();
  if (ended) return <End title="The run has ended" {...ended} run={state?.run} />;
  if (closed === "taken")
    return (
      <End
        title="Someone else has this page open"
        message="One operator at a time. Reload once they have left."
      />
    );
  if (closed)
    return <End title="The connection was lost" message="If the run is still going, reload this page." />;
  if (!state) return null;

  const holds = state.owner === "person";
  return (
    <div class="console">
      <Panel {...{ state, deadline, send }} />
      <main class="stack" aria-label="The application">
        <AddressBar {...{ state, send }} />
        <LiveScreen
          {...{ frame, holds, send, dialog: state.dialog, choice: state.choice }}
          tone={toneOf(state)}
          onLeave={() => document.getElementById("title")?.focus()}
        />
        <Notice>{notice}</Notice>
        <p class="quiet" hidden={!holds}>
          Click and type on the picture. Tab goes to the application; <kbd>F6</kbd> leaves the picture and
          returns to it. What you type is never logged.
        </p>
      </main>
    </div>
  );
}

/** The page has nothing more to do. */
function End({ title, status, message, report, run }: Ended & { title: string; run?: State["run"] }) {
  const [word, tone] = status ? ENDINGS[status] : (["Not connected", "quiet"] as const);
  // The run's process may be gone, so the page holds the report itself.
  const link = useMemo(
    () => report && URL.createObjectURL(new Blob([report], { type: "text/html;charset=utf-8" })),
    [report],
  );
  useLayoutEffect(() => {
    document.title = `${title} · Flow`;
    document.getElementById("title")?.focus();
  }, [title]);
  return (
    <main class="ended">
      <div class="card stack">
        <p>
          <Badge tone={tone}>{word}</Badge>
        </p>
        <h1 id="title" tabIndex={-1}>
          {title}
        </h1>
        <p class="lines">{message}</p>
        {link && (
          <a href={link} target="_blank" rel="noopener">
            Open the report
          </a>
        )}
        <RunFacts run={run} />
      </div>
    </main>
  );
}
