import type { Edit } from "@flow/compiler";
import { Button, Dialog, Field, request } from "@flow/ui/parts";
import type { ParamView, StepView, WorkflowView } from "../protocol";
import { stepsIn, useStudio } from "./studio-context";

interface Question {
  label: string;
  /** By value, what each choice is called. */
  options?: Record<string, string>;
  initial?: string;
  isOptional?: boolean;
  isNumber?: boolean;
}

/** An edit that needs some answers first. */
export interface Form {
  title: string;
  hint?: string;
  questions: Record<string, Question>;
  /** The server checks it. */
  edit(answers: Record<string, string | undefined>): { kind: Edit["kind"] } & Record<string, unknown>;
}

export function EditDialog({ form: { title, hint, questions, edit } }: { form: Form }) {
  const { open } = useStudio();
  const submit = (data: FormData) => {
    const answers = Object.keys(questions).map((name) => [name, String(data.get(name) ?? "") || undefined]);
    return request("/commands", { type: "edit", edit: edit(Object.fromEntries(answers)) });
  };
  return (
    <Dialog title={title} confirm="Apply" onSubmit={submit} onClose={() => open(undefined)}>
      {hint && <p class="quiet">{hint}</p>}
      {Object.entries(questions).map(([name, { label, options, initial, isOptional, isNumber }]) => (
        <Field key={name} label={label}>
          {options ? (
            <select name={name}>
              {Object.entries(options).map(([value, words]) => (
                <option key={value} value={value} selected={value === initial}>
                  {words}
                </option>
              ))}
            </select>
          ) : (
            <input
              name={name}
              defaultValue={initial}
              required={!isOptional}
              autocomplete="off"
              {...(isNumber && { type: "number", min: 1 })}
            />
          )}
        </Field>
      ))}
    </Dialog>
  );
}

const choicesOf = (steps: readonly StepView[]) =>
  Object.fromEntries(steps.map(({ id, words }) => [id, `${id}: ${words}`]));

export function fromOn({ items }: WorkflowView, id: string): Record<string, string> {
  const steps = stepsIn(items);
  return choicesOf(steps.slice(steps.findIndex((it) => it.id === id)));
}

export const checkForm = (step: string): Form => ({
  title: step === "end" ? "Add a check at the end" : `Add a check after ${step}`,
  hint: "Give a whole line of the page. … stands for any words, and <name> for a parameter.",
  questions: {
    text: { label: "The text" },
    role: {
      label: "It is",
      options: { text: "any text", heading: "a heading", message: "a message", error: "an error" },
    },
    gone: { label: "It must", options: { "": "show", yes: "be gone" } },
  },
  edit: ({ gone, ...answers }) => ({ kind: "check", step, ...answers, gone: gone !== undefined }),
});

/** By the caption of its button, each edit of a step that asks something. */
export function stepForms(
  workflow: WorkflowView,
  { id: step, fixedValue, timeout, writes }: StepView,
): Record<string, Form | false> {
  const last = { label: "From this step up to", options: fromOn(workflow, step) };
  const others = stepsIn(workflow.items).filter(({ id }) => id !== step);
  const single = workflow.params.filter(({ isList }) => !isList).map(({ name }) => [name, name]);
  return {
    Move: {
      title: `Move ${step}`,
      questions: {
        side: { label: "Put it", options: { before: "before", after: "after" } },
        of: { label: "The step", options: choicesOf(others) },
      },
      edit: (answers) => ({ kind: "move", step, ...answers }),
    },
    "Make a parameter": fixedValue !== undefined && {
      title: `Make a parameter of "${fixedValue}"`,
      hint: "Each run then gives its own value.",
      questions: { param: { label: "Its name" } },
      edit: (answers) => ({ kind: "param", step, ...answers }),
    },
    "Add a check": checkForm(step),
    "Read a value": {
      title: `Read a value after ${step}`,
      questions: {
        label: { label: "The label beside it on the page" },
        name: { label: "The output's name" },
        type: {
          label: "It is",
          options: {
            text: "text",
            number: "a number such as 1,200.50",
            "number-comma": "a number such as 1.200,50",
            "date-ymd": "a date, year first",
            "date-dmy": "a date, day first",
            "date-mdy": "a date, month first",
          },
        },
      },
      edit: (answers) => ({ kind: "output", after: step, ...answers }),
    },
    "Only if": {
      title: "Run steps only under a condition",
      hint: "Give one or both. A new name becomes a parameter.",
      questions: {
        last,
        if: { label: "A value, such as urgent=yes, or a formula, such as fee > 500", isOptional: true },
        shows: { label: "A text that the page shows", isOptional: true },
      },
      edit: (answers) => ({ kind: "when", first: step, ...answers }),
    },
    Repeat: single.length > 0 && {
      title: "Repeat steps",
      questions: {
        last,
        param: { label: "Once for each", options: Object.fromEntries(single) },
        list: {
          label: "The name of the list that a run gives, or nothing for every record on the page",
          isOptional: true,
        },
        max: { label: "At most this many times", initial: "100", isNumber: true },
      },
      edit: ({ max, ...answers }) => ({ kind: "loop", first: step, ...answers, max: Number(max) }),
    },
    Risk: {
      title: `Does ${step} write?`,
      hint: "A write needs approval, is journalled and gets a verdict.",
      questions: {
        risk: {
          label: "This step",
          options: { write: "writes", harmless: "changes nothing" },
          initial: writes ? "write" : "harmless",
        },
      },
      edit: (answers) => ({ kind: "risk", step, ...answers }),
    },
    Timeout: {
      title: `How long may ${step} wait?`,
      questions: {
        seconds: {
          label: "Seconds, or nothing for the run's own timeout",
          initial: timeout?.toString(),
          isOptional: true,
          isNumber: true,
        },
      },
      edit: ({ seconds }) => ({ kind: "timeout", step, seconds: seconds && Number(seconds) }),
    },
  };
}

export function paramForms({ name: param, isList, example }: ParamView): Record<string, Form | false> {
  const value = { label: "The value", initial: example };
  return {
    Rename: {
      title: `Rename ${param}`,
      questions: { to: { label: "Its new name" } },
      edit: (answers) => ({ kind: "rename", param, ...answers }),
    },
    Default: !isList && {
      title: `The value of ${param} in a run that gives none`,
      questions: { value },
      edit: (answers) => ({ kind: "default", param, ...answers }),
    },
    "Fix its value": !isList && {
      title: `Use one value for ${param} in every run`,
      questions: { value },
      edit: (answers) => ({ kind: "fixed", param, ...answers }),
    },
  };
}

export function FormButtons({ forms, about }: { forms: Record<string, Form | false>; about?: string }) {
  const { open } = useStudio();
  return (
    <>
      {Object.entries(forms).map(
        ([caption, form]) =>
          form && (
            <Button
              key={caption}
              small
              aria-label={about && `${caption}: ${about}`}
              onClick={() => open(<EditDialog form={form} />)}
            >
              {caption}…
            </Button>
          ),
      )}
    </>
  );
}
