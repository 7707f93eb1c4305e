import { parseWorkflow } from "@flow/ir";
import { replay } from "@flow/replayer";
import { scriptedSurface, virtualClock } from "@flow/replayer/testing";

const ORIGIN = "https://billing.example";
const ROW_PIXELS = 30;

export const tableWorkflow = (output) =>
  parseWorkflow({
    ...{ format: 2, name: "rows", revision: 1, params: {}, secrets: {}, origins: [ORIGIN] },
    provenance: { recordedAt: "2026-07-08T10:00:00Z", by: "script" },
    outputs: {
      rows: {
        type: "table",
        columns: [
          { title: "No", type: "text" },
          { title: "Fee", type: "number", decimal: "." },
        ],
        key: "No",
        ...output,
      },
    },
    steps: [
      { id: "s1", action: "navigate", url: `${ORIGIN}/`, risk: "harmless", checks: [] },
      { id: "read", action: "read", output: "rows", from: { table: {} }, risk: "harmless", checks: [] },
    ],
    checkpoint: { checks: [] },
  });

/**
 * Reads `store`, a list of rows, as a page shows it that fetches `size` of them at a time by their offset.
 * `kind` is "pager", "more" or "scroll". `onServe` is called before each answer, and may give a status.
 * With `polls`, the page is known to send such requests by itself too.
 */
export function readScripted(
  store,
  {
    kind = "pager",
    size = 3,
    method = "GET",
    counts,
    polls,
    onServe,
    start = 0,
    ends = "end",
    output,
    beside = [],
    notice,
  },
) {
  const clock = virtualClock();
  const answer = (offset) => ({
    status: onServe?.(offset) ?? 200,
    total: store.length,
    rows: store.slice(offset, offset + size),
  });

  function newSurface() {
    const shown = { offset: start, total: 0, rows: [], end: 0 };
    function load(offset) {
      const respond = surface.page.send({ method, url: `${ORIGIN}/rows?offset=${offset}` });
      const { status, total, rows } = answer(offset);
      respond(status);
      if (status !== 200) return;
      Object.assign(shown, {
        offset,
        total,
        end: offset + rows.length,
        rows: kind === "pager" ? rows : [...shown.rows, ...rows],
      });
    }
    const surface = scriptedSurface({
      clock,
      open(url, page) {
        page.show({ url });
        load(start);
      },
    });
    const hasMore = () => shown.end < shown.total;
    return {
      ...surface,
      tables: () =>
        surface.read(0).then(() => [
          {
            ...{ ref: "table", record: "row", titles: ["Fee", "No"] },
            rows: shown.rows.map(([number, fee], at) => ({ cells: [fee, number], place: at * ROW_PIXELS })),
            beside: counts
              ? [`${kind === "pager" ? shown.offset + 1 : 1}–${shown.end} of ${shown.total}`]
              : beside,
          },
        ]),
      async browse(_, direction) {
        const canGo = direction === "next" ? hasMore() : kind === "pager" && shown.offset > 0;
        if (!canGo || kind === "scroll") return direction === "next" ? ends : "end";
        await surface.act({ kind: "press", key: "" }, {});
        load(direction === "next" ? shown.end : shown.offset - size);
        return "turned";
      },
      async scrollTable() {
        const loads = kind === "scroll" && hasMore();
        if (loads) load(shown.end);
        return loads;
      },
      askAgain: async (url) =>
        JSON.stringify({ ...answer(Number(new URL(url).searchParams.get("offset"))), notice }),
      fork: async () => ({ ...newSurface(), close: async () => {} }),
    };
  }
  const workflow = tableWorkflow(output);
  workflow.steps[0].requests = [{ method, path: ["rows"] }];
  if (polls) workflow.background = workflow.steps[0].requests;
  return replay(workflow, { surface: newSurface(), clock });
}
