import type { Footage, Recording, ScreenPoint, Screenshot } from "@flow/ir";
import type { RecordedStep, RecordedView } from "@flow/ir/internal";
import { type Box, grow, holds } from "../box";
import { VisionError } from "../image";
import type { Scene } from "../scene";
import type { Vision } from "../vision";
import { fieldAt, labelledControl, recordedControlAt, recordedControlOf } from "./control-at";
import { cellText, contentText, toggledBy, whereTyped } from "./entries";
import { absorb, type Take, takesOf } from "./takes";
import { viewOf } from "./view-of";

/** Keys that only empty a field before it is typed into. */
const CLEARS = /^(ControlOrMeta\+a|Delete|Backspace|(Shift\+)?(Home|End))$/;

type Shot = Scene & { boxAt(point: ScreenPoint): Box };
type Read = Take & { shot?: Shot };

/** Turns a demonstration's gestures into steps, by what the screenshots before and after each show. */
export async function readFootage(
  vision: Vision,
  recording: Recording,
  footage: Footage,
): Promise<Recording> {
  const shots = new Map<Screenshot, Shot>();
  async function shotOf(screenshot: Screenshot | undefined): Promise<Shot | undefined> {
    if (!screenshot) return undefined;
    const known = shots.get(screenshot);
    if (known) return known;
    const scene = await vision.scene(screenshot.image);
    const scale = scene.image.width / screenshot.inputWidth;
    const shot = {
      ...scene,
      boxAt: ({ x, y }: ScreenPoint) => ({ x: x * scale, y: y * scale, width: 0, height: 0 }),
    };
    shots.set(screenshot, shot);
    return shot;
  }

  const takes = takesOf(recording, footage);
  const read: Read[] = [];
  for (const [index, take] of takes.entries()) {
    if (!take.gesture) {
      read.push(take);
      continue;
    }
    const shot = await shotOf(take.before);
    const after = await shotOf(takes.slice(index + 1).find((it) => it.before)?.before ?? footage.end);
    if (!shot)
      throw new VisionError(`No screenshot was taken before action ${index + 1}. Record the task again.`);
    read.push(await interpret({ ...take, shot }, after ?? shot, read, footage));
  }

  const drawnAt = new Set(takes.flatMap(({ gesture, step }) => (gesture ? [step.before?.url] : [])));
  const steps = read.map((it) => it.step);
  async function withTexts(view: RecordedView, screenshot: Screenshot | undefined, count: number) {
    const shot = !footage.area || drawnAt.has(view.url) ? await shotOf(screenshot) : undefined;
    if (!shot) return view;
    const { area = { ...shot.image, x: 0, y: 0 } } = footage;
    const size = footage.area
      ? shot.boxAt({ x: area.width, y: area.height })
      : { x: area.width, y: area.height };
    const drawn = await viewOf(
      shot,
      { ...shot.boxAt(area), width: size.x, height: size.y },
      steps.slice(0, count),
    );
    return {
      ...view,
      blocks: [...view.blocks, ...drawn.blocks],
      controls: [...view.controls, ...drawn.controls],
    };
  }
  for (const [index, { step, before }] of read.entries()) {
    if (step.before) step.before = await withTexts(step.before, before, index);
    for (const request of step.requests)
      request.carries = request.carries.map((old) => read.findIndex((it) => it.from.includes(old)));
  }
  const end = recording.end && {
    ...recording.end,
    settled: await withTexts(recording.end.settled, footage.end, steps.length),
    later: await withTexts(recording.end.later, footage.end, steps.length),
  };
  return { ...recording, steps, end };
}

/** Takes the clicks in a field, and the keys that emptied it, off the end of the steps so far. */
function takeBack(read: Read[], field: Box): Read[] {
  const prepares = ({ gesture, shot, step }: Read) =>
    !step.change &&
    (gesture?.kind === "press"
      ? CLEARS.test(gesture.key)
      : gesture?.kind === "click" &&
        !gesture.button &&
        shot &&
        holds(grow(field, 3), shot.boxAt(gesture.point)));
  return read.splice(read.findLastIndex((it) => !prepares(it)) + 1);
}

async function interpret(
  take: Take & { shot: Shot },
  after: Scene,
  read: Read[],
  footage: Footage,
): Promise<Read> {
  const { gesture, shot } = take;
  const { window, origin, before, requests, dialogs, download, change, marks } = take.step;
  const common = { window, origin, before, requests, dialogs, download, change, marks };
  const as = (step: RecordedStep, taken: readonly Read[] = []): Read => ({
    ...take,
    step: taken.reduceRight((all, it) => absorb(it.step, all), step),
    from: [...taken.flatMap((it) => it.from), ...take.from],
  });
  switch (gesture?.kind) {
    case undefined:
      return take;
    case "press":
      return as({ action: "press", key: gesture.key, ...common });
    case "drag": {
      const [target, to] = [
        await recordedControlAt(shot, shot.boxAt(gesture.point)),
        await recordedControlAt(shot, shot.boxAt(gesture.to)),
      ];
      return as({ action: "drag", target, to, ...common });
    }
    case "click": {
      const { kind, point, ...manner } = gesture;
      const toggled = manner.button ? undefined : toggledBy(shot, after, shot.boxAt(point));
      const target = await recordedControlAt(shot, shot.boxAt(point), toggled?.box);
      if (toggled && target.picture?.kind === "toggle")
        return as({ action: "check", checked: toggled.checked, target, ...common });
      // On a blank canvas, such as a signature pad, the place within the element says more than pixels can.
      const blank =
        footage.area && target.picture?.kind === "spot" && (target.picture.landmarks?.length ?? 0) < 2;
      return blank && take.step.action === "click"
        ? take
        : as({ action: "click", ...manner, target, ...common });
    }
    case "choose": {
      const field = fieldAt(shot, shot.boxAt(gesture.point));
      const target = field && (await labelledControl(shot, field, "select"));
      if (!field || !target)
        throw new VisionError(
          "An option was chosen in a select that shows no box or no label, so pixels cannot find it.",
        );
      const [previous, label] = [await contentText(shot, field), await contentText(after, field)];
      return as(
        { action: "select", options: [{ label, code: label }], previous, target, ...common },
        takeBack(read, field),
      );
    }
    case "type": {
      const { text } = gesture;
      const where = await whereTyped(shot, after, text);
      const field = (gesture.point && fieldAt(shot, shot.boxAt(gesture.point))) ?? where.field;
      const secret = gesture.secret || (where.hidden && !gesture.point) ? "password" : undefined;
      const last = read.findLast((it) => it.gesture?.kind !== "press")?.step;
      const clicked = last?.action === "click" && last.target.record ? last.target : undefined;
      const cleared =
        read.at(-1)?.gesture?.kind !== "click" || (last?.action === "click" && last.count !== undefined);
      const labelled =
        field && (gesture.point || !clicked) && (await labelledControl(shot, field, "textbox", true));
      if (field && labelled) {
        const taken = takeBack(read, field);
        const held = (cleared || gesture.point) && !secret && labelled.picture?.side !== "inside";
        const previous = held ? await contentText(taken[0]?.shot ?? shot, field) : "";
        return as({ action: "fill", text, previous, secret, target: labelled, ...common }, taken);
      }
      if (gesture.point)
        throw new VisionError(
          "Text was put into a field that shows no box or no label. Click the field, then type.",
        );
      const row = clicked?.picture?.row;
      const sight = { role: "textbox", name: row?.column };
      const look = { kind: "focus" as const, row: row && { length: row.length, cells: [] } };
      const target = recordedControlOf(shot, shot.boxAt({ x: 0, y: 0 }), sight, look);
      // Two entries at the focus are two steps, never one that was corrected.
      const node = `${target.node} ${take.from[0]}`;
      return as({
        action: "fill",
        text,
        previous: cellText(clicked),
        secret,
        target: { ...target, node },
        ...common,
      });
    }
  }
}
