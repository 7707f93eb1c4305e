import type { Recording } from "@flow/ir";
import { isEntry, type RecordedStep, type RecordedView } from "@flow/ir/internal";

type Fill = Extract<RecordedStep, { action: "fill" }>;

const CODE = /^\d{6,8}$/;
/** A page that asks for a code offers little else: its field, a button, and a link or two. */
const MAX_OTHER_CONTROLS = 4;

const isFill = (step: RecordedStep): step is Fill => step.action === "fill";

/** The steps, with what behaves as a one-time code marked as one, and what cannot be one as a fixed secret. */
export function withCodes({ steps, end }: Recording): RecordedStep[] {
  const views = [...steps.map((step) => step.before), end?.settled];
  const codes = steps.flatMap((step, at) =>
    isFill(step) && step.secret === "password"
      ? codeAfter(step, steps.slice(at + 1), views.slice(at + 1))
      : [],
  );
  return steps.map((step) => {
    if (!isFill(step)) return step;
    if (codes.includes(step)) return { ...step, secret: "code" };
    // A card's security code and a door's access code stay the same.
    const isFixed = step.text.length > 1 && !CODE.test(step.text.replace(/[\s-]/g, ""));
    return step.secret === "code" && isFixed && step.autocomplete !== "one-time-code"
      ? { ...step, secret: "other" }
      : step;
  });
}

/** Digits that a bare page asks for as soon as the password is sent, and that no later page shows. */
function codeAfter(
  password: Fill,
  later: readonly RecordedStep[],
  views: readonly (RecordedView | undefined)[],
): Fill[] {
  const first = later.findIndex(isFill);
  const next = later.findIndex((step, at) => at > first && !isFill(step));
  const fills = later.slice(first, next < 0 ? undefined : next).filter(isFill);
  const digits = fills.map(({ text }) => text).join("");
  const controls = views[first]?.controls ?? [];
  const isBare = controls.length <= fills.length + MAX_OTHER_CONTROLS;
  const isAsked =
    later.slice(0, first).filter((step) => !isEntry(step)).length === 1 &&
    !controls.includes(password.target.sight.name ?? password.target.sight.label ?? "");
  // What is typed to look a record up shows again, in that record.
  const echoes = views
    .slice(first + fills.length)
    .some(
      (view) =>
        view?.url?.includes(digits) ||
        view?.blocks.some((it) => it.role !== "field" && it.text.includes(digits)),
    );
  const isWhole = fills.length === 1 || fills.every(({ text }) => text.length === 1);
  return first >= 0 && CODE.test(digits) && isWhole && isBare && isAsked && !echoes ? fills : [];
}
