import { Badge, Button, Facts, withToken } from "@flow/ui/parts";
import { useEffect, useRef, useState } from "preact/hooks";
import type { BlockView, ItemView, StepView, TrialView, Weakness } from "../protocol";
import { checkForm, EditDialog, FormButtons, stepForms } from "./forms";
import { stepsIn, useStudio } from "./studio-context";

interface Shown {
  trial?: TrialView;
  opened?: string;
  toggle(id: string): void;
}

/** The arrow keys go from step to step. */
function followArrows(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const heads = [...event.currentTarget.querySelectorAll<HTMLElement>(".head")];
  const at = event.target instanceof HTMLElement ? heads.indexOf(event.target) : -1;
  const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: heads.length - 1 }[event.key];
  if (at < 0 || next === undefined) return;
  event.preventDefault();
  heads[next]?.focus();
}

export function Steps({ trial }: { trial?: TrialView }) {
  const { workflow, go } = useStudio();
  const [opened, setOpened] = useState<string>();
  const [section, title] = [useRef<HTMLElement>(null), useRef<HTMLHeadingElement>(null)];
  const place = useRef(0);
  const steps = stepsIn(workflow.items);
  const at = steps.findIndex(({ id }) => id === opened);
  if (at >= 0) place.current = at;
  // An edit may take away the button that had the focus.
  useEffect(() => {
    if (opened && document.activeElement === document.body)
      (section.current?.querySelectorAll<HTMLElement>(".head")[place.current] ?? title.current)?.focus();
  }, [workflow.version]);
  useEffect(() => {
    section.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [trial?.step]);

  useEffect(() => {
    section.current?.querySelector(".details")?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [opened]);

  const toggle = (id: string) => setOpened(id === opened ? undefined : id);
  return (
    <section ref={section} class="steps stack" aria-labelledby="steps" onKeyDown={followArrows}>
      <h2 id="steps" ref={title} tabIndex={-1}>
        {steps.length === 1 ? "1 step" : `${steps.length} steps`}
      </h2>
      {workflow.description && <p>{workflow.description}</p>}
      {!workflow.hasPictures && (
        <p class="quiet">There are no pictures: this bundle's recording was not found, or has none.</p>
      )}
      <List items={workflow.items} {...{ trial, opened, toggle }} />
      <div class="card stack">
        <h3>At the end</h3>
        <Checks step="end" checks={workflow.end.checks} />
        <Weaknesses step="end" of={workflow.end.weaknesses} />
        <div class="actions">
          <FormButtons forms={{ "Add a check": checkForm("end") }} about="at the end" />
          <Button small onClick={() => go({ before: "end", record: true })}>
            Record more steps
          </Button>
        </div>
      </div>
    </section>
  );
}

function List({ items, ...shown }: Shown & { items: ItemView[] }) {
  return (
    <ol>
      {items.map((it) =>
        it.kind === "step" ? (
          <Step key={it.id} step={it} {...shown} />
        ) : (
          <Block key={it.id} block={it} {...shown} />
        ),
      )}
    </ol>
  );
}

const BLOCKS = { branch: ["◇", "Remove the condition"], each: ["↻", "Remove the loop"], call: ["→"] };

function Block({ block: { id, kind, ways }, ...shown }: Shown & { block: BlockView }) {
  const { act } = useStudio();
  const [sign, removal] = BLOCKS[kind];
  return (
    <li class="block" data-tone={kind === "each" ? "good" : "accent"}>
      {ways.map(({ words, items }, at) => (
        <div key={at}>
          <div class="way">
            <h3>
              <span aria-hidden="true">{sign}</span> {words}
            </h3>
            {removal && at === 0 && (
              <Button
                small
                aria-label={`${removal}: ${words}`}
                onClick={() => act({ type: "edit", edit: { kind: "unwrap", step: id } })}
              >
                {removal}
              </Button>
            )}
          </div>
          {items.length > 0 && <List items={items} {...shown} />}
        </div>
      ))}
    </li>
  );
}

function Step({ step, trial, opened, toggle }: Shown & { step: StepView }) {
  const { id, words, writes, marks, picture, weaknesses } = step;
  const [isOpen, isCurrent] = [opened === id, trial?.step === id];
  return (
    <li class="step" aria-current={isCurrent ? "step" : undefined}>
      <button type="button" class="head" aria-expanded={isOpen} onClick={() => toggle(id)}>
        <span class="id">{id}</span>
        <span class="words">
          {words} {writes && <Badge tone="bad">writes</Badge>}{" "}
          {marks.map((it) => (
            <Badge key={it}>{it}</Badge>
          ))}{" "}
          {isCurrent ? (
            <Badge tone="accent">{trial?.phase === "running" ? "now" : "here"}</Badge>
          ) : (
            trial?.passed.includes(id) && <Badge tone="good">done</Badge>
          )}
        </span>
        {picture && !isOpen && <Picture {...picture} isThumbnail />}
      </button>
      <Weaknesses step={id} of={weaknesses} />
      {isOpen && <Details step={step} />}
    </li>
  );
}

function Details({ step }: { step: StepView }) {
  const { workflow, act, go } = useStudio();
  const { id, picture, facts, checks, hasControl } = step;
  return (
    <div class="details stack">
      <div class="actions">
        <Button
          small
          kind="danger"
          onClick={() => act({ type: "edit", edit: { kind: "delete", steps: [id] } })}
        >
          Delete
        </Button>
        <FormButtons forms={stepForms(workflow, step)} />
      </div>
      <div class="actions">
        <Button small onClick={() => go({ before: id })}>
          Run to here
        </Button>
        <Button small onClick={() => go({ before: id, record: true })}>
          Record from here
        </Button>
        {hasControl && (
          <Button small onClick={() => go({ before: id }, true)}>
            Point at its control
          </Button>
        )}
      </div>
      {picture && <Picture {...picture} />}
      <Facts of={facts} />
      <Checks step={id} checks={checks} />
    </div>
  );
}

/** How many times larger than its frame a thumbnail's picture is drawn, around its target. */
const ZOOM = 3;

function Picture({
  name,
  target,
  isThumbnail,
}: NonNullable<StepView["picture"]> & { isThumbnail?: boolean }) {
  const [left = 0, top = 0, width = 0, height = 0] = target ?? [];
  const percent = (share: number) => `${share * 100}%`;
  const shift = (middle: number) => percent(-Math.min(1 - 1 / ZOOM, Math.max(0, middle - 0.5 / ZOOM)));
  const zoomed = isThumbnail &&
    target && {
      width: percent(ZOOM),
      translate: `${shift(left + Math.min(width, 0.25) / 2)} ${shift(top + height / 2)}`,
    };
  return (
    <span class={isThumbnail ? "picture thumbnail" : "picture"}>
      <span style={zoomed || undefined}>
        <img
          src={withToken(`/pictures/${name}`)}
          loading="lazy"
          alt={isThumbnail ? "" : "The page at this step of the demonstration"}
        />
        {target && (
          <i
            style={{ left: percent(left), top: percent(top), width: percent(width), height: percent(height) }}
          />
        )}
      </span>
    </span>
  );
}

function Checks({ step, checks }: { step: string; checks: string[] }) {
  const { act } = useStudio();
  return checks.length === 0 ? null : (
    <div>
      <p class="quiet">Then it checks</p>
      <ul class="rows">
        {checks.map((words, at) => (
          <li key={words}>
            <span>{words}</span>
            <Button
              small
              aria-label={`Remove the check: ${words}`}
              onClick={() => act({ type: "edit", edit: { kind: "uncheck", step, number: at + 1 } })}
            >
              Remove
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Weaknesses({ step, of }: { step: string; of: Weakness[] }) {
  const { act, go, open } = useStudio();
  const fix = (does: Weakness["fixes"][number]["does"]) => {
    if (does === "record") go({ before: step, record: true });
    else if (does === "check") open(<EditDialog form={checkForm(step)} />);
    else act({ type: "edit", edit: does });
  };
  return (
    <>
      {of.map(({ problem, isError, fixes }) => (
        <div key={problem} class="notice weakness actions" data-tone={isError ? "bad" : "warn"}>
          <span>{problem}</span>
          {fixes.map(({ label, does }) => (
            <Button key={label} small onClick={() => fix(does)}>
              {label}
            </Button>
          ))}
        </div>
      ))}
    </>
  );
}
