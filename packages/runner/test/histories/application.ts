import { parseWorkflow } from "@flow/ir";
import { WORKFLOW_FORMAT } from "@flow/ir/internal";
import { FATES } from "./generate";

const ORIGIN = "https://orders.test";
export const NOTE = "Leave at the door";

const says = (text) => ({ kind: "text", role: "message", text });
const methodOf = (channel) => (channel === "websocket" ? "SEND" : "POST");
const target = (role, name, more) => ({ evidence: { role, name, ...more } });

function writeStep(name, channel) {
  const fields = { id: { is: "generated" }, note: [{ param: "note" }] };
  return {
    id: name,
    action: "click",
    target: target("button", name),
    risk: "write",
    holds: ["Note"],
    requests: [{ method: methodOf(channel), channel, path: [name], writes: true }],
    checks: [says(`${name}: done`)],
    contract: { changes: [{ kind: "create", table: name, fields }] },
  };
}

const workflows = new Map();

/** Fills in a note, and makes each of the history's writes with it. */
export function workflowFor({ writes, deadline, channel, clicks }) {
  const interrupts = clicks.some((it) => it.page === "interrupts");
  const key = [writes.length, deadline, channel, interrupts].join();
  const harmless = { risk: "harmless", checks: [] };
  const note = {
    action: "fill",
    target: target("textbox", "Note", { field: "note" }),
    value: [{ param: "note" }],
  };
  const stay = { id: "stay", action: "click", target: target("button", "Stay"), ...harmless };
  if (!workflows.has(key)) {
    const workflow = parseWorkflow({
      format: WORKFLOW_FORMAT,
      name: "order",
      revision: 1,
      provenance: { recordedAt: "2030-01-01T00:00:00.000Z", by: "script" },
      params: { note: { type: "text" } },
      secrets: {},
      origins: [ORIGIN],
      viewport: { width: 800, height: 600 },
      ...(deadline && { commitDeadlineSeconds: 1 }),
      steps: [
        { id: "open", action: "navigate", url: `${ORIGIN}/`, ...harmless },
        { id: "Note", ...note, ...harmless },
        ...writes.map((name) => writeStep(name, channel)),
      ],
      ...(interrupts && {
        rules: [{ id: "idle", when: [says("Still there?")], recover: [stay], budget: 2 }],
      }),
      checkpoint: { checks: [says("Complete")] },
    });
    workflows.set(key, workflow);
  }
  return workflows.get(key);
}

/** The application, with the truth about every send. `onSend` is told of each as it leaves the page. */
export function application({ writes, channel, checkpointFails, clicks }, clock, onSend) {
  const store = Object.fromEntries(writes.map((name) => [name, []]));
  const sends = [];
  let clicked = 0;

  function serve(name, note, fate) {
    const rows = { right: [note], twice: [note, note], wrong: ["garbled"] }[fate.stores] ?? [];
    const commit = () => {
      for (const it of rows) store[name].push({ id: store[name].length + 1, note: it });
    };
    if (fate.storesAfter) clock.after(fate.storesAfter, commit);
    else commit();
  }

  function open(page, { covered, isGone, actor }) {
    const note = { role: "textbox", name: "Note", field: "note", value: "" };
    const buttons = writes.map((name) => ({ role: "button", name, run: () => click(name) }));
    const stay = { role: "button", name: "Stay", run: () => draw({ idle: false }) };
    for (const it of [note, ...buttons]) it.covered = it.name === covered;
    const shown = { done: writes.filter((name) => store[name].length > 0), error: undefined, idle: false };
    const fresh = [];

    function draw(change) {
      const { done, error, idle } = Object.assign(shown, change);
      const complete = !checkpointFails && writes.every((name) => done.includes(name));
      const messages = [
        ...fresh.map((name) => `${name}: done`),
        complete && "Complete",
        idle && "Still there?",
      ];
      page.show({
        url: `${ORIGIN}/`,
        blocks: [
          { role: "heading", text: "Order" },
          ...messages.flatMap((text) => (text ? { role: "message", text } : [])),
          ...(error ? [{ role: "error", text: error }] : []),
        ],
        controls: [note, ...buttons, ...(idle ? [stay] : [])],
      });
    }

    function send(name, fate, by) {
      const request = { url: `${ORIGIN}/${name}`, method: methodOf(channel), channel, values: page.values() };
      const respond = isGone() ? undefined : page.send(request);
      if (!respond) return;
      const sent = { name, fate, by, note: note.value, at: clock.now() };
      onSend(sent, sends);
      sends.push(sent);
      serve(name, note.value, fate);
      const answer = () => {
        respond(fate.answer, { error: fate.error, resent: fate.resent });
        if (fate.shows === "success") fresh.push(name);
        const error = { error: "That went wrong.", rejection: "Note is not valid." }[fate.shows];
        draw({ done: [...shown.done, ...fresh], error });
      };
      if (fate.optimistic) {
        fresh.push(name);
        draw({ done: [...shown.done, name] });
      }
      if (fate.answer) clock.after(fate.answersAfter ?? 10, answer);
    }

    function click(name) {
      const { fate: fateName, page: manner } = clicks[clicked++] ?? { fate: "ok" };
      const by = actor();
      const save = () => send(name, FATES[fateName], by);
      const ask = (message) => page.ask({ type: "confirm", message }).accept;
      draw({ error: undefined, idle: manner === "interrupts" });
      if (manner === "asks first" && !ask("Are you sure?")) return;
      if (manner === "asks, then saves anyway") ask("Are you sure?");
      if (manner === "sends later" || manner === "asks, then saves anyway") clock.after(100, save);
      else save();
      if (manner === "asks afterwards") ask("Print a receipt?");
    }

    draw();
  }

  return { store, sends, open };
}
