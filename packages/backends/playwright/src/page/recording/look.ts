import type { RecordedView } from "@flow/ir/internal";
import { forget } from "../dom";
import { offeredControls } from "../find";
import { captionOf } from "../names";
import { samples } from "../tables/tables";
import { readBlocks } from "../view";
import { isTooltip } from "./tooltips";

const MAX_CONTROLS = 400;

const someOf = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);

export function look(): RecordedView {
  forget();
  if (window.__flowFilms === "everything" || innerWidth === 0 || innerHeight === 0)
    return { blocks: [], controls: [] };
  return {
    url: location.href,
    lang: document.documentElement?.lang || undefined,
    blocks: readBlocks()
      .filter((block) => !isTooltip(block))
      .map(({ ref, ...block }) => block),
    controls: [...new Set(offeredControls().slice(0, MAX_CONTROLS).map(captionOf))],
    tables: someOf(samples()),
  };
}

/** Every frame of the window that this one may read, at this very moment: a moment later the page has reacted. */
export function lookAround(): RecordedView {
  const views = framesOf(window.top ?? window).flatMap((frame) =>
    // A frame of another origin has no prototype to show.
    Object.getPrototypeOf(frame) ? (frame.__flowRecorder?.look() ?? []) : [],
  );
  return {
    lang: views.find((view) => view.lang)?.lang,
    blocks: views.flatMap((view) => view.blocks),
    controls: views.flatMap((view) => view.controls),
    tables: someOf(views.flatMap((view) => view.tables ?? [])),
  };
}

function framesOf(root: Window): Window[] {
  return [
    root,
    ...Array.from({ length: root.length }, (_, index) => root[index]).flatMap((it) =>
      it ? framesOf(it) : [],
    ),
  ];
}
