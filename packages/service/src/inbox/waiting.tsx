import { Badge, Facts, Notice, type Tone } from "@flow/ui/parts";
import { useEffect, useRef, useState } from "preact/hooks";
import type { RunPage, RunView } from "../http/views";
import { MAX_PAGE } from "../limits";
import { RunActions } from "./actions";
import { type Client, usePolled } from "./client";
import { titleOf, valuesOf, When } from "./words";

/** A click that was aimed at the card which stood here before must not decide this one. */
const SETTLE_MS = 700;

function needOf({ waitsFor, status }: RunView): [string, Tone] {
  if (waitsFor) return [waitsFor.kind === "approval" ? "Needs approval" : "Needs a person", "warn"];
  return status === "needs-review" ? ["Needs review", "bad"] : ["Not finished", "warn"];
}

/** What waits for approval, for a person or for review. The oldest is first. */
export function Waiting({ client }: { client: Client }) {
  const { answer } = usePolled<RunPage>(`/v1/runs?inbox=true&order=oldest&limit=${MAX_PAGE}`, client);
  const [done, setDone] = useState("");
  const heading = useRef<HTMLHeadingElement>(null);
  const count = answer && `${answer.runs.length}${answer.next ? "+" : ""}`;
  useEffect(() => {
    document.title = `${answer?.runs.length ? `(${count}) ` : ""}Inbox · Flow`;
  }, [count]);
  // No button gets the focus by itself, so a key that is still held decides nothing.
  function onDone(message: string): void {
    setDone(message);
    heading.current?.focus({ preventScroll: true });
  }
  return (
    <section class="stack" aria-labelledby="waiting">
      <div class="line">
        <h2 id="waiting" ref={heading} tabIndex={-1}>
          Waiting for you{answer?.runs.length ? ` (${count})` : ""}
        </h2>
        <span class="quiet end" role="status">
          {done}
        </span>
      </div>
      {answer?.runs.length === 0 && <p class="card quiet">Nothing needs a person.</p>}
      {answer?.runs.map((run, place) => (
        <Card key={`${run.id} ${JSON.stringify(run.waitsFor)}`} {...{ run, place, client, onDone }} />
      ))}
    </section>
  );
}

/** True for a moment after the value has changed. */
function useChanged(value: number): boolean {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled !== value;
}

function Card({
  run,
  place,
  client,
  onDone,
}: {
  run: RunView;
  place: number;
  client: Client;
  onDone(message: string): void;
}) {
  const [need, tone] = needOf(run);
  const hasMoved = useChanged(place);
  const write = run.waitsFor?.kind === "approval" ? run.waitsFor.write : undefined;
  return (
    <article class="card stack need" data-tone={tone} aria-label={titleOf(run)}>
      <div class="line">
        <Badge tone={tone}>{need}</Badge>
        <h3>{titleOf(run)}</h3>
        <span class="quiet end">
          {run.caller} · <When at={run.createdAt} />
        </span>
      </div>
      {write && <p>About to {write.description}. It has not been sent.</p>}
      {run.waitsFor?.kind === "takeover" && <p>The run has halted, and holds its screen for you.</p>}
      <Notice tone={tone === "bad" ? "warn" : "quiet"}>{run.result?.message}</Notice>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long value scrolls, by the keyboard too */}
      <section class="values" aria-label={`Values of ${titleOf(run)}, ${run.id.slice(0, 8)}`} tabIndex={0}>
        <Facts of={valuesOf(run)} />
      </section>
      <fieldset class="stack" disabled={hasMoved}>
        <RunActions {...{ run, client, onDone }} />
      </fieldset>
    </article>
  );
}
