import { Badge, Button, Facts, Field, Notice, type Tone } from "@flow/ui/parts";
import { useEffect, useRef, useState } from "preact/hooks";
import type { TrialView, WorkflowView } from "../protocol";
import { fromOn } from "./forms";
import { Screen } from "./screen";
import { type ScreenLine, stepsIn, useStudio } from "./studio-context";

/** What is typed into the trial's form. Until then, each parameter has its demonstrated value. */
export function useValues(workflow: WorkflowView | undefined) {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [secrets, setSecrets] = useState<Record<string, string>>({});
  const all = (workflow?.params ?? []).map((it) => ({ ...it, text: typed[it.name] ?? it.example ?? "" }));
  return {
    all,
    secrets,
    params: Object.fromEntries(
      all.flatMap(({ name, text, isList }) =>
        text ? [[name, isList ? text.split("\n").filter(Boolean) : text]] : [],
      ),
    ),
    set: (name: string, text: string) => setTyped((old) => ({ ...old, [name]: text })),
    setSecret: (name: string, text: string) => setSecrets((old) => ({ ...old, [name]: text })),
  };
}

interface Props {
  trial?: TrialView;
  values: ReturnType<typeof useValues>;
  screen: ScreenLine;
  /** The next click on the screen names the control of the step that waits. */
  points: boolean;
  setPoints(points: boolean): void;
}

const PHASES: Record<TrialView["phase"], [Tone, string]> = {
  running: ["accent", "Running"],
  paused: ["accent", "Waiting"],
  approval: ["warn", "Needs your approval"],
  recording: ["bad", "Recording"],
  ended: ["quiet", "Ended"],
};

export function Trying({ trial, values, screen, points, setPoints }: Props) {
  const { workflow, act } = useStudio();
  const title = useRef<HTMLHeadingElement>(null);
  const step = stepsIn(workflow.items).find(({ id }) => id === trial?.step);
  const isPointing = points && trial?.isBefore === true && trial.phase !== "recording";
  const [tone, phase] = PHASES[trial?.phase ?? "ended"];
  // No button gets the focus by itself, so a key that is still held approves nothing.
  useEffect(() => {
    if (trial && (trial.approval || document.activeElement === document.body)) title.current?.focus();
  }, [trial?.phase]);
  const point = (at: { x: number; y: number }) => {
    setPoints(false);
    act({ type: "point", ...at });
  };
  return (
    <>
      <Values values={values} isOpen={!trial?.hasScreen} />
      <div class="card stack">
        <div class="actions" role="status">
          <h2 ref={title} tabIndex={-1}>
            {step ? `${trial?.isBefore ? "Before" : "At"} ${step.id}: ${step.words}` : "Trial"}
          </h2>
          {trial && <Badge tone={tone}>{phase}</Badge>}
        </div>
        {!trial && (
          <p class="quiet">
            It runs the steps as they are now, saved or not, on the real application. Each write waits for
            your approval.
          </p>
        )}
        <Notice tone={trial?.ending?.tone}>{trial?.ending?.text}</Notice>
        <Notice tone="accent">
          {isPointing &&
            "Click the step's control on the screen, or move to it with the arrow keys and press Enter. Nothing is done to it."}
        </Notice>
        <Controls
          trial={trial}
          canPoint={step?.hasControl === true}
          isPointing={isPointing}
          setPoints={setPoints}
        />
      </div>
      {trial?.hasScreen && (
        <Screen
          line={screen}
          trial={trial}
          tone={tone}
          onPoint={isPointing ? point : undefined}
          onLeave={() => title.current?.focus()}
        />
      )}
    </>
  );
}

function Values({ values, isOpen }: Pick<Props, "values"> & { isOpen: boolean }) {
  const { missingSecrets } = useStudio().workflow;
  return values.all.length + missingSecrets.length === 0 ? null : (
    <details class="card" open={isOpen}>
      <summary>
        Values:{" "}
        {values.all
          .map(({ text }) => text)
          .filter(Boolean)
          .join(", ")
          .slice(0, 90) || "none yet"}
      </summary>
      <div class="values">
        {values.all.map(({ name, words, isList, text }) => (
          <Field key={name} label={`${name} (${words}${isList ? ", one a line" : ""})`}>
            {isList ? (
              <textarea value={text} onInput={(event) => values.set(name, event.currentTarget.value)} />
            ) : (
              <input
                value={text}
                autocomplete="off"
                onInput={(event) => values.set(name, event.currentTarget.value)}
              />
            )}
          </Field>
        ))}
        {missingSecrets.map((name) => (
          <Field key={name} label={`The secret ${name}, which is not stored`}>
            <input
              type="password"
              autocomplete="off"
              value={values.secrets[name] ?? ""}
              onInput={(event) => values.setSecret(name, event.currentTarget.value)}
            />
          </Field>
        ))}
      </div>
    </details>
  );
}

function Controls({
  trial,
  canPoint,
  isPointing,
  setPoints,
}: Pick<Props, "trial" | "setPoints"> & { canPoint: boolean; isPointing: boolean }) {
  const { workflow, act, go } = useStudio();
  const [until, setUntil] = useState("");
  const { phase, approval, step = "", isBefore } = trial ?? {};
  const end = trial && (
    <Button key="end" kind="danger" onClick={() => act({ type: "stop" })}>
      {phase === "recording" ? "Discard the recording" : "End the trial"}
    </Button>
  );
  if (approval) {
    const decide = (approved: boolean) => act({ type: "decide", id: approval.id, approved });
    return (
      <>
        <div class="actions">
          <Button kind="primary" onClick={() => decide(true)}>
            Approve the write
          </Button>
          <Button kind="danger" onClick={() => decide(false)}>
            Decline
          </Button>
          <span class="quiet">Nothing has been sent yet. The write is a real one.</span>
        </div>
        <div class="intent">
          <Facts of={[...approval.write.subject, ...approval.write.entries]} />
        </div>
      </>
    );
  }
  if (phase === "recording")
    return (
      <div key="recording" class="stack">
        <p class="quiet">
          Do the steps on the screen. What you save there is really saved. <kbd>F6</kbd> goes to the screen,
          and leaves it.
        </p>
        <div class="actions">
          <Button kind="primary" onClick={() => act({ type: "recorded", until: until || undefined })}>
            Finish recording
          </Button>
          <select
            aria-label="What the new steps replace"
            value={until}
            onChange={(event) => setUntil(event.currentTarget.value)}
          >
            <option value="">Replace only what I do again</option>
            {Object.entries(step === "end" ? {} : fromOn(workflow, step)).map(([id, words]) => (
              <option key={id} value={id}>
                Replace up to {words}
              </option>
            ))}
          </select>
          {end}
        </div>
      </div>
    );
  const isRunning = phase === "running";
  return (
    <div key="running" class="actions">
      <Button kind="primary" aria-disabled={isRunning} onClick={() => isRunning || go({})}>
        {phase === "paused" ? "Run on" : "Run"}
      </Button>
      <Button aria-disabled={isRunning} onClick={() => isRunning || go({ oneStep: true })}>
        One step
      </Button>
      {(isBefore || (phase === "ended" && step !== "" && trial?.ending?.tone === "warn")) && (
        <Button onClick={() => go({ before: step, record: true })}>Record from here</Button>
      )}
      {isBefore && canPoint && (
        <Button aria-pressed={isPointing} onClick={() => setPoints(!isPointing)}>
          Point at its control
        </Button>
      )}
      {end}
    </div>
  );
}
