import { Badge, Button, Facts, Field, Notice, type Tone } from "@flow/ui/parts";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_NAME, MAX_TEXT } from "../limits";
import type { State } from "../protocol";
import type { Send } from "./connection";

const OWNERS = {
  automation: ["Automation is running", "quiet", "You can watch. This page changes when the run needs you."],
  waiting: ["Waiting for a person", "warn", "The screen is live. Take over before you click or type on it."],
  person: [
    "You have the session",
    "good",
    "Put the screen right, then resume. The run checks the step and the record, and performs the step if it is still to do.",
  ],
  resuming: ["Checking", "accent", "The run is checking the step and the record."],
} as const;
const APPROVAL = [
  "Waiting for approval",
  "warn",
  "Nothing has been sent yet. Declining ends the run.",
] as const;
const STORED_NAME = "flow-name";

const wordsOf = ({ approval, owner }: State) => (approval ? APPROVAL : OWNERS[owner]);
export const toneOf = (state: State): Tone => wordsOf(state)[1];

function contentOf({ approval, halt }: State) {
  if (approval) {
    const { description, subject, entries } = approval.write;
    return { title: "Approve this write?", subtitle: description, facts: [...subject, ...entries] };
  }
  if (!halt) return { title: "Nothing is needed from you", facts: [] };
  const { step, expected, seen } = halt.stop;
  return {
    title: step ? `Halted at step ${step.number} of ${step.of}` : "Halted",
    subtitle: step?.description,
    facts: [
      { label: "Expected", value: expected },
      { label: "Seen", value: seen.replace(`Expected that ${expected}. `, "") },
    ],
  };
}

/** What the run is waiting for. Its text scrolls, and its buttons stay in view. */
export function Panel({ state, deadline, send }: { state: State; deadline?: number; send: Send }) {
  const { owner, halt, approval, canStop, actor } = state;
  const [[status, tone, hint], { title, subtitle, facts }] = [wordsOf(state), contentOf(state)];
  const holds = owner === "person";
  const [heading, output] = [useRef<HTMLHeadingElement>(null), useRef<HTMLInputElement>(null)];
  const phase = JSON.stringify([owner, halt, approval]);
  // No button gets the focus by itself, so a key that is still held decides nothing.
  useLayoutEffect(() => {
    document.title = `${status} · Flow`;
    if (holds && !halt?.problem) document.getElementById("keys")?.focus();
    else if (document.activeElement === document.body) heading.current?.focus();
  }, [phase]);
  const resume = () => send({ type: "resume", output: output.current?.value.trim() || undefined });
  const decide = (approved: boolean) => () => approval && send({ type: "decide", id: approval.id, approved });

  return (
    <aside class="stack">
      <header>
        <p role="status">
          <Badge tone={tone}>{status}</Badge>
        </p>
        <h1 id="title" ref={heading} tabIndex={-1}>
          {title}
        </h1>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by the keyboard too */}
      <section class="stack scrolls" aria-label="Details" tabIndex={0}>
        {subtitle && <p class="lines">{subtitle}</p>}
        <Notice>{holds && halt?.problem && `The run cannot go on yet. ${halt.problem}`}</Notice>
        <Facts of={facts} />
        <RunFacts run={state.run} />
      </section>
      {halt?.output && (
        <div hidden={!holds}>
          <Field label={`Or give ${halt.output.name} yourself (${halt.output.type})`}>
            <input
              ref={output}
              autocomplete="off"
              maxLength={MAX_TEXT}
              onKeyDown={(event) => event.key === "Enter" && !event.isComposing && resume()}
            />
          </Field>
        </div>
      )}
      {/* Each phase has buttons of its own, so that none inherits the focus. */}
      <div class="actions" key={`${owner} ${approval?.id}`}>
        {owner === "waiting" && (
          <Button kind="primary" onClick={() => send({ type: "claim" })}>
            Take over
          </Button>
        )}
        {holds && (
          <Button kind="primary" onClick={resume}>
            Resume
          </Button>
        )}
        {holds && halt?.canSkip && <Button onClick={() => send({ type: "skip" })}>Skip this step</Button>}
        {(holds || owner === "waiting") && (
          <Button kind="danger" onClick={() => send({ type: "abort" })}>
            Abort the run
          </Button>
        )}
        {approval && (
          <Button kind="primary" onClick={decide(true)}>
            Approve the write
          </Button>
        )}
        {approval && (
          <Button kind="danger" onClick={decide(false)}>
            Decline
          </Button>
        )}
        {owner === "automation" && !approval && canStop && (
          <Button kind="danger" onClick={() => send({ type: "stop" })}>
            Stop the run
          </Button>
        )}
      </div>
      <p class="quiet">
        {hint} <TimeLeft deadline={deadline} />
      </p>
      <footer>{actor === undefined ? <Name send={send} /> : <p class="quiet">You are {actor}.</p>}</footer>
    </aside>
  );
}

export function RunFacts({ run }: { run: State["run"] }) {
  const parts = Object.entries({ "The record": run?.record ?? [], "The run's values": run?.values ?? [] });
  return (
    <>
      {parts.map(
        ([title, facts]) =>
          facts.length > 0 && (
            <section key={title} class="run" aria-label={title}>
              <h2>{title}</h2>
              <Facts of={facts} />
            </section>
          ),
      )}
    </>
  );
}

function Name({ send }: { send: Send }) {
  const [name, setName] = useState(localStorage.getItem(STORED_NAME) ?? "");
  useLayoutEffect(() => {
    localStorage.setItem(STORED_NAME, name);
    send({ type: "name", name });
  }, [name]);
  return (
    <Field label="Your name, for the log">
      <input
        maxLength={MAX_NAME}
        placeholder="operator"
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
    </Field>
  );
}

function TimeLeft({ deadline }: { deadline?: number }) {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick(performance.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  if (deadline === undefined) return null;
  const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  return (
    <>If nobody acts, the run halts in {seconds > 90 ? `${Math.round(seconds / 60)} min` : `${seconds} s`}.</>
  );
}
