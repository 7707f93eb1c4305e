import type { Appearance } from "@flow/ir";
import { isMutating, type RecordedView } from "@flow/ir/internal";
import { captionOf } from "../session/snapshot";
import { type Leg, type Route, targetOf } from "./route";

/** The same for a link wherever it shows. */
export function linkKey(sight: Appearance | undefined): string | undefined {
  return sight?.href === undefined ? undefined : JSON.stringify([captionOf(sight), sight.href, sight.frame]);
}

/** The route without the steps that led nowhere. Nothing that wrote, read or downloaded is left out. */
export function withoutDetours(route: Route): Route {
  const legs = [...route.legs];
  for (let from = 1; from < legs.length; from++) {
    const barrier = legs.findIndex((leg, at) => at >= from && matters(leg));
    const reach = barrier < 0 ? legs.length - 1 : barrier;
    const proved = !legs.slice(0, from).some((leg) => leg.wrote);
    for (let to = reach; to > from; to--) {
      const [detour, start, next] = [legs.slice(from, to), legs[from], legs[to]];
      if (!start || !next || start.step.window !== next.step.window) continue;
      const after = legs[to + 1]?.step.before ?? route.end?.settled;
      if (!isRoundTrip(detour, next) && !(proved && isWrongTurn(detour, next, after))) continue;
      legs.splice(from, to - from + 1, {
        ...next,
        links: start.links,
        step: { ...next.step, before: start.step.before },
      });
      break;
    }
  }
  return { ...route, legs };
}

const matters = ({ step, wrote, interruption }: Leg) =>
  Boolean(wrote || interruption || step.change || step.marks || step.download || step.dialogs.length > 0);

/** It left the page, and came back to it as it was. What never leaves may change something that no text shows. */
function isRoundTrip(detour: readonly Leg[], next: Leg): boolean {
  const start = detour[0]?.step.before;
  if (!start || !next.step.before || !isSamePage(start, next.step.before)) return false;
  return detour.some(({ step }) => step.before?.url !== start.url || step.requests.some((it) => it.loads));
}

function isSamePage(one: RecordedView, other: RecordedView): boolean {
  const [mine, theirs] = [one, other].map(({ url, blocks, controls }) =>
    JSON.stringify([
      url,
      blocks.map(({ role, label, text }) => [role, label, text]).sort(),
      controls.toSorted(),
    ]),
  );
  return mine === theirs;
}

/** Links that name no record and left no trace, followed by one that was on show all along. */
function isWrongTurn(detour: readonly Leg[], next: Leg, after: RecordedView | undefined): boolean {
  const isPlainLink = ({ step }: Leg) => {
    const { sight, record } = targetOf(step) ?? {};
    const plain = sight?.href !== undefined && !/[\d?]/.test(sight.href) && (record?.fields.length ?? 0) <= 1;
    return step.action === "click" && plain && !step.requests.some(isMutating);
  };
  const [start] = detour;
  if (!after || !start || ![...detour, next].every(isPlainLink)) return false;
  if (!start.links?.has(linkKey(targetOf(next.step)?.sight) ?? "")) return false;
  // A link may choose something for the whole session, such as a branch, which later pages then show.
  const textsOf = (view: RecordedView | undefined) => view?.blocks.map((block) => block.text) ?? [];
  const known = new Set(textsOf(start.step.before));
  const brought = new Set(
    [...detour, next].flatMap(({ step }) => textsOf(step.before)).filter((it) => !known.has(it)),
  );
  return !textsOf(after).some((text) => brought.has(text));
}
