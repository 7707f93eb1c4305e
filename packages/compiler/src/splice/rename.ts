import type { Key, Step, Target } from "@flow/ir";
import { targetOf } from "@flow/ir/internal";
import { mapHoles } from "../edits/holes";
import { sourceOfKey } from "../edits/places";
import { nonEmpty } from "../text";

/** What the steps and keys of one compilation are called in another workflow. */
export interface Names {
  step(id: string): string | undefined;
  key(id: string): string;
}

const keysOf = (step: Step | undefined): Key[] => (step && targetOf(step)?.record?.keys) ?? [];

/** `ids` gives each step's new id, and `twins` the step of the other workflow whose keys it shares. */
export function namesOf(
  steps: readonly Step[],
  ids: ReadonlyMap<string, string>,
  twins: ReadonlyMap<string, Step>,
): Names {
  const keys = new Map(
    steps.flatMap((step) => {
      const theirs = keysOf(twins.get(step.id));
      const isLabelled = (key: Key) =>
        theirs.filter((it) => it.label !== undefined && it.label === key.label);
      return keysOf(step).flatMap((key) => {
        const placed = theirs.filter(
          (it) => it.slot === key.slot && !keysOf(step).some((own) => own.label && own.label === it.label),
        );
        const twin = [...isLabelled(key), ...placed].find((it) => it.nth === key.nth && it.kind === key.kind);
        return twin ? [[key.id, twin.id] as const] : [];
      });
    }),
  );
  return {
    step: (id) => ids.get(id),
    key: (id) =>
      keys.get(id) ??
      (ids.get(sourceOfKey(id)) ?? `lost-${sourceOfKey(id)}`) + id.slice(sourceOfKey(id).length),
  };
}

export const withKeyNames = <Part>(part: Part, names: Names): Part =>
  mapHoles(part, (hole) => ("key" in hole ? { key: names.key(hole.key) } : hole));

/** The step with every id in it as the other workflow has them. */
export function renamed(given: Step, names: Names): Step {
  const step = withKeyNames(given, names);
  const all = (ids: readonly string[] = []) =>
    nonEmpty([...new Set(ids.flatMap((id) => names.step(id) ?? []))]);
  const aimed = ({ record, picture, ...target }: Target): Target => ({
    ...target,
    record: record && { ...record, keys: record.keys.map((key) => ({ ...key, id: names.key(key.id) })) },
    picture: picture && {
      ...picture,
      row: picture.row && {
        ...picture.row,
        cells: picture.row.cells.map((it) => ({ ...it, key: it.key && names.key(it.key) })),
      },
    },
  });
  const id = names.step(step.id) ?? step.id;
  const anchor = step.samePageAs && names.step(step.samePageAs);
  const unfound = step.contract?.unfound;
  return {
    ...step,
    ...("target" in step && step.target && { target: aimed(step.target) }),
    ...(step.action === "drag" && { to: aimed(step.to) }),
    id,
    samePageAs: anchor === id ? undefined : anchor,
    holds: all(step.holds),
    requests: step.requests?.map((request) => ({
      ...request,
      fields: request.fields?.map((it) => ({
        ...it,
        from: all(it.from),
        idOf: it.idOf && names.step(it.idOf),
      })),
    })),
    contract: step.contract && {
      ...step.contract,
      unfound: unfound && { ...unfound, keys: unfound.keys.map(names.key) },
    },
  };
}
