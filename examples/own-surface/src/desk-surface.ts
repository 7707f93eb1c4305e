import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import type { Block, Surface } from "@flow/ir";
import { type Control, showsRecord, toCandidates } from "@flow/replayer";
import type { Desk } from "./desk";

/** A surface reports and acts. Which row is the right one is the replayer's business. */
export function deskSurface(desk: Desk): Surface {
  let changed = false;
  desk.on("change", () => {
    changed = true;
  });

  const controls = (): Control[] => [
    { ref: "note", role: "textbox", name: "Note", value: desk.note },
    { ref: "archive", role: "button", name: "Archive" },
    ...[...desk.members].map(([id, { name, number }]) => ({
      ref: `open-${id}`,
      role: "button",
      name: "Open",
      row: { id: String(id), cells: { Name: name, Number: number } },
    })),
  ];
  const controlAt = (ref: string) => controls().find((it) => it.ref === ref);

  return {
    async find({ role }) {
      changed = false;
      return toCandidates(controls().filter((it) => it.role === role));
    },

    async read() {
      changed = false;
      const blocks: Block[] = [
        { role: "heading", place: "title", text: "Members" },
        { role: "message", place: "status", text: desk.message },
      ];
      return { blocks: blocks.filter(({ text }) => text !== "") };
    },

    async inspect(ref) {
      const control = controlAt(ref);
      return control && { value: control.value };
    },

    async act(action, { record }) {
      if (action.kind !== "click" && action.kind !== "fill")
        return { outcome: "refused", detail: `the desk has no ${action.kind}` };
      const control = controlAt(action.ref);
      if (!control) return { outcome: "stale", detail: "it is gone" };
      // Nothing may come between this last look at the record and the action.
      if (!showsRecord(control.row?.cells, record))
        return { outcome: "stale", detail: "its record has changed" };
      if (control.ref === "archive") return { outcome: "disabled", detail: "it is disabled" };

      if (action.kind === "fill") desk.update(() => Object.assign(desk, { note: action.text }));
      else if (control.row) desk.open(Number(control.row.id));
      return { outcome: "done" };
    },

    async settle(timeoutMs) {
      if (changed) return true;
      const done = new AbortController();
      const { signal } = done;
      await Promise.race([once(desk, "change", { signal }), setTimeout(timeoutMs, undefined, { signal })]);
      done.abort();
      return changed;
    },
  };
}
