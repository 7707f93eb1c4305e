import type { Template } from "@flow/ir";
import { fillTemplate, SECRET_MARK } from "@flow/ir/internal";
import { daysIn, timeIn } from "../values/dates";
import { truthOf } from "../values/storage";
import { fold } from "../values/text";
import type { Entered, MiningInput, MiningStep, Subject } from "./input";

/** A text of the demonstration, and what stands for it in a run. */
export interface Value {
  text: string;
  template: Template;
  label: string;
  kind?: Subject["keys"][number]["kind"];
  /** For an option's code, the option's label. */
  codeOf?: Value;
  isFlag?: boolean;
}

/** What the demonstration had shown and entered by the time of one step. */
export interface Story {
  /** Entered since the previous write, the latest first. */
  form: Value[];
  /** Entered before that, or to sign in, or to search for a subject. */
  earlier: Value[];
  /** The keys of each record picked so far, the latest first. */
  subjects: Value[][];
  hasSecret: boolean;
}

export function isLiteral(template: Template): boolean {
  return typeof template === "string" || template.every((part) => typeof part === "string");
}

function valuesOf(
  step: MiningStep,
  { text, code, checked, template, label }: Entered,
  input: MiningInput,
): Value[] {
  if (text.includes(SECRET_MARK)) return [];
  const filled = fillTemplate(template, { params: input.params, keys: {} });
  if (checked !== undefined && !isLiteral(template) && filled && truthOf(filled) === checked)
    return [{ text: filled, template, label, isFlag: true }];
  const value = { text, template, label };
  if (!code) return [value];
  return [
    value,
    { text: code, template: isLiteral(template) ? code : [{ key: `${step.id}.code` }], label, codeOf: value },
  ];
}

/** A date and a time from two fields are often stored as one value. */
function moments(form: readonly Value[]): Value[] {
  const days = form.filter(({ text }) => daysIn(text).length > 0 && timeIn(text) === undefined);
  const times = form.filter(({ text }) => daysIn(text).length === 0 && /^\d\d?:\d\d/.test(text));
  return days.flatMap((day) =>
    times.map((time) => ({
      text: `${day.text} ${time.text}`,
      template: [day.template, " ", time.template].flat(),
      label: day.label,
    })),
  );
}

/** The story at step `at`, whose form began at step `from`. */
export function storyOf(input: MiningInput, from: number, at: number): Story {
  const indexOf = (subject: Subject) => input.steps.findIndex(({ id }) => id === subject.step);
  const picked = input.subjects
    .filter((subject) => indexOf(subject) <= at)
    .sort((one, other) => indexOf(other) - indexOf(one));
  const leadsToKey = (text: string, index: number) =>
    fold(text) !== "" &&
    picked.some(
      (subject) =>
        indexOf(subject) > index && subject.keys.some((key) => fold(key.text).includes(fold(text))),
    );
  const story: Story = {
    form: [],
    earlier: [],
    subjects: picked.map(({ keys }) =>
      keys.map(({ id, text, kind, label = "" }) => ({ text, template: [{ key: id }], label, kind })),
    ),
    hasSecret: false,
  };
  for (const [index, step] of input.steps.slice(0, at + 1).entries())
    for (const entered of step.entered) {
      const isSearch =
        entered.code === undefined && /\p{L}|\d{3}/u.test(entered.text) && leadsToKey(entered.text, index);
      const inForm = index >= from && !step.signIn && !isSearch;
      story[inForm ? "form" : "earlier"].unshift(...valuesOf(step, entered, input));
      story.hasSecret ||= inForm && entered.text.includes(SECRET_MARK);
    }
  // A parameter that nothing types reaches the application through a click.
  const typed = input.steps
    .flatMap((step) => step.entered)
    .flatMap(({ template }) => (typeof template === "string" ? [] : template));
  for (const [name, text] of Object.entries(input.params)) {
    if (typed.some((part) => typeof part !== "string" && "param" in part && part.param === name)) continue;
    story[leadsToKey(text, -2) ? "earlier" : "form"].push({ text, template: [{ param: name }], label: name });
  }
  story.form.push(...moments(story.form));
  return story;
}
