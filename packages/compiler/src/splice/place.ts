import { type Step, stepsOf, type Workflow } from "@flow/ir";
import { mapSteps, paramsIn, partsOf, type RecordedView, secretsOf, targetOf } from "@flow/ir/internal";
import { removeSteps } from "../edits/delete";
import { leavesPage, placeOf, replaced } from "../edits/places";
import { END } from "../edits/schema";
import { valueNames } from "../edits/whole";
import { CompileError } from "../error";
import { nonEmpty, unique } from "../text";
import type { Mixed, Part } from "./part";
import { withKeyNames } from "./rename";

/** The workflow with the new steps in their place, the old ones gone, and the next write's guards brought along. */
export function withSteps(workflow: Workflow, part: Part, mixed: Mixed): Workflow {
  const { compiled, dropped, performed, names } = part;
  const old = new Map(stepsOf(workflow).map((it) => [it.id, it]));
  const [live = "", ...further] = compiled.origins;
  const [home = live] = workflow.origins;
  const fresh = part.fresh.map((step): Step => {
    const { timeoutSeconds, optional, asserts, contract } = old.get(step.id) ?? {};
    const url = step.action === "navigate" && { url: relocated(step.url, live, home) };
    return {
      ...step,
      ...url,
      timeoutSeconds,
      optional,
      asserts,
      contract: step.risk === "write" ? contract : undefined,
    };
  });
  const strangers = Object.keys(mixed.values).filter((name) => !valueNames(workflow).includes(name));
  const unused = strangers.find((name) => !paramsIn(fresh).has(name));
  if (unused)
    throw new CompileError(
      `"${mixed.values[unused]}", the value of the new parameter ${unused}, was never typed or chosen.`,
    );

  let edited: Workflow;
  if (mixed.at === END) edited = { ...workflow, steps: [...workflow.steps, ...fresh] };
  else {
    const { list } = placeOf(workflow, mixed.at);
    edited = replaced(workflow, mixed.at, list.at(-1)?.id ?? mixed.at, (rest) => {
      const left = rest.filter(({ id }) => !fresh.some((it) => it.id === id));
      // A read stays behind the step that it followed.
      const readsAfter = (id: string) => {
        const following = list.slice(list.findIndex((it) => it.id === id) + 1);
        const end = following.findIndex((it) => it.action !== "read");
        return old.has(id)
          ? following.slice(0, end < 0 ? undefined : end).filter((it) => left.some(({ id }) => id === it.id))
          : [];
      };
      const placed = fresh.flatMap((it) => [it, ...readsAfter(it.id)]);
      return [...placed, ...left.filter(({ id }) => !placed.some((it) => it.id === id))];
    });
  }
  if (dropped.length > 0)
    edited = removeSteps(
      edited,
      dropped.map(({ id }) => id),
    );

  const steps = stepsOf(edited);
  const following = steps.slice(steps.findLastIndex(({ id }) => fresh.some((it) => it.id === id)) + 1);
  const passage = following.find((it) => it.risk === "write" || leavesPage(it));
  const onPage = fresh.slice(fresh.findLastIndex(leavesPage) + 1).filter((it) => !old.has(it.id));
  const skipped = (id: string) =>
    (old.get(id)?.holds ?? []).filter(
      (held) =>
        !performed.has(held) && steps.some((it) => it.id === held) && !fresh.some((it) => it.id === held),
    );
  const leading = leadingOn(
    fresh.at(-1),
    following[0],
    mixed.recording.steps[part.actions[fresh.at(-1)?.id ?? ""] ?? -1]?.before,
  );
  edited = mapSteps(edited, (given) => {
    const step =
      given.id === leading
        ? { ...given, checks: [...given.checks, { kind: "next-target" as const }] }
        : given;
    if (fresh.some(({ id }) => id === step.id))
      return { ...step, holds: nonEmpty(unique([...(step.holds ?? []), ...skipped(step.id)])) };
    return step.id === passage?.id && step.risk === "write"
      ? guarding(step, onPage, performed.get(step.id))
      : step;
  });

  const secrets = fresh.flatMap(secretsOf).map((name) => {
    const origins = (compiled.secrets[name]?.origins ?? []).map((it) => (it === live ? home : it));
    return [name, { origins: unique([...(workflow.secrets[name]?.origins ?? []), ...origins]) }];
  });
  const visited = JSON.stringify(
    mixed.recording.steps
      .filter((_, at) => mixed.performers[at] === undefined)
      .map((it) => [it.origin, it.requests]),
  );
  const outputs = fresh.flatMap((it) =>
    it.action === "read" ? [[it.output, workflow.outputs?.[it.output] ?? compiled.outputs?.[it.output]]] : [],
  );
  return {
    ...edited,
    params: {
      ...edited.params,
      ...Object.fromEntries(
        strangers.map((name) => [
          name,
          { type: "text" as const, ...compiled.params[name], unique: undefined },
        ]),
      ),
    },
    outputs: { ...edited.outputs, ...Object.fromEntries(outputs) },
    secrets: { ...edited.secrets, ...Object.fromEntries(secrets) },
    origins: unique([...edited.origins, ...further.filter((it) => visited.includes(it))]),
    background: nonEmpty(unique([...(edited.background ?? []), ...(compiled.background ?? [])])),
    checkpoint:
      following.every((it) => it.action === "read") && edited.steps.some(({ id }) => id === fresh[0]?.id)
        ? withKeyNames(compiled.checkpoint, names)
        : edited.checkpoint,
  };
}

/** The last new step's id, if it brings up the control of the old step after it, which its own recording cannot know. */
function leadingOn(
  last: Step | undefined,
  next: Step | undefined,
  before: RecordedView | undefined,
): string | undefined {
  const { name, label } = (next && targetOf(next)?.evidence) ?? {};
  const caption = name ?? label;
  const appears = typeof caption === "string" && before !== undefined && !before.controls.includes(caption);
  return appears && !last?.checks.some((it) => it.kind === "next-target") ? last?.id : undefined;
}

/** An address of the instance on which it was recorded, on the workflow's own. */
function relocated<Url extends Extract<Step, { action: "navigate" }>["url"]>(
  url: Url,
  live: string,
  home: string,
): Url {
  const [start] = partsOf(url);
  return typeof start === "string" && start.startsWith(`${live}/`)
    ? JSON.parse(JSON.stringify(url).replace(live, home))
    : url;
}

/** An old write that now also sends these new entries. `shown` is that write in the recording, if it was made. */
function guarding(write: Step, added: readonly Step[], shown: Step | undefined): Step {
  const entries = added.filter(
    (it) =>
      /^(fill|select|check)$/.test(it.action) &&
      secretsOf(it).length === 0 &&
      !("consumed" in it && it.consumed),
  );
  const held = shown ? entries.filter(({ id }) => shown.holds?.includes(id)) : entries;
  const fields = entries.flatMap((it) => {
    const name = targetOf(it)?.evidence.field;
    return typeof name === "string" ? [{ name, from: [it.id] }] : [];
  });
  return {
    ...write,
    holds: nonEmpty([...(write.holds ?? []), ...held.map(({ id }) => id)]),
    blanks: shown ? shown.blanks : write.blanks,
    requests:
      shown?.requests ??
      write.requests?.map((it) => ({ ...it, fields: it.fields && [...it.fields, ...fields] })),
  };
}
