import { memoryOracle } from "@flow/effect-verifier/memory";
import { scriptedSurface, virtualClock } from "@flow/replayer/testing";
import { RunJournal } from "../../src/journal";
import { endOf, isFinished, proceed } from "../../src/proceed";
import { resolvedState } from "../../src/resolve";
import { STATE_FORMAT } from "../../src/state";
import { application, NOTE, workflowFor } from "./application";
import { LATE_MS } from "./generate";

const TIMEOUT_MS = 250;
const CHANNELS = { "fetch only": ["fetch"], nothing: [] };
/** Given no reason, each abort would make an error and its stack. */
const CANCELLED = AbortSignal.abort().reason;
const CALLS = ["find", "read", "inspect", "act", "settle", "activity"];

/**
 * Plays a history through the real replayer and the real journal, whose disk is a variable. `watch.send` is told of
 * each send as it leaves, and `watch.result` of each result that an attempt lived to give.
 */
export async function play(history, watch) {
  const clock = virtualClock();
  const workflow = workflowFor(history);
  const nothing = { keys: {}, outputs: {}, choices: {}, written: [] };
  const world = {
    history,
    clock,
    disk: { format: STATE_FORMAT, workflow: "", params: { note: NOTE }, hashKey: "key", ...nothing },
    approved: undefined,
    /** What a person has found, by the name of the write: when they looked, and whether it had landed. */
    findings: {},
    results: [],
  };
  world.app = application(history, clock, (sent, earlier) => watch.send(world, sent, earlier));

  for (const [at, plan] of history.attempts.entries()) {
    const result = await attempt(world, workflow, plan, at > 0);
    if (result) watch.result(world, result);
    if (result) world.results.push(result);
    if ((result && isFinished(result)) || world.disk.blocked) break;
    if (plan.afterwards !== "at once") await clock.sleep(LATE_MS * 2);
    const name = world.disk.pending?.intent.step;
    if (plan.afterwards === "a person looks" && name) {
      const landed = world.app.store[name].length > 0;
      world.findings[name] = { at: clock.now(), landed };
      world.disk = resolvedState(world.disk, { landed });
    }
  }
  return world;
}

async function attempt(world, workflow, plan, resumed) {
  const { history, clock, app } = world;
  const cancel = new AbortController();
  const counts = { calls: 0, saves: 0, looks: 0 };
  let [killed, closed, actor] = [false, false, "the run"];
  const isGone = () => killed || closed;
  const surface = scriptedSurface({
    clock,
    channels: CHANNELS[history.sees],
    open: (_, page) => app.open(page, { covered: plan.covered, isGone, actor: () => actor }),
  });

  function tick() {
    const now = counts.calls++;
    if (now === plan.cancelAt) cancel.abort(CANCELLED);
    killed ||= now === plan.killAt;
    closed ||= now === plan.crashAt;
    // What a killed process still does reaches nothing, and ends soon.
    if (killed) cancel.abort(CANCELLED);
    if (isGone()) surface.page.crash();
  }
  for (const name of CALLS) {
    const call = surface[name];
    if (call) surface[name] = (...args) => (tick() ?? call)(...args);
  }

  const journal = new RunJournal(world.disk, {
    async save(state) {
      tick();
      if (killed || counts.saves++ === plan.diskFullAt) throw new Error("The disk is full.");
      world.disk = state;
      tick();
    },
    append: async () => {},
  });
  const store = memoryOracle(app.store);
  const isDown = () => killed || counts.looks++ >= (plan.oracleDownAt ?? Number.POSITIVE_INFINITY);
  const oracle = {
    ...store,
    // Rows are only ever added.
    version: async () => String(Object.values(app.store).flat().length),
    look: (use) => (isDown() ? Promise.reject(new Error("No route.")) : store.look(use)),
  };

  async function takeOver({ stop, resume }) {
    const { does, ends } = plan.person;
    const { page } = surface;
    // Nobody writes by hand what the application shows, or the run says, to be there already.
    const next = history.writes.find((name) => !world.disk.written.some((it) => it.report.step === name));
    if (does !== "nothing") for (const control of page.screen.controls ?? []) control.covered = false;
    if (does.startsWith("writes") && next && page.screen.controls && stop.reason !== "write-refused") {
      actor = "a person";
      page.use("Note", does === "writes" ? NOTE : "Something else");
      page.use(next);
      actor = "the run";
      await clock.sleep(TIMEOUT_MS);
    }
    return ends === "resume" && (await resume({})) === undefined ? "resumed" : "aborted";
  }

  const result = await proceed(workflow, {
    journal,
    clock,
    earlier: resumed ? [] : undefined,
    timeoutMs: TIMEOUT_MS,
    signal: cancel.signal,
    oracle: history.oracle ? oracle : undefined,
    escalation: plan.person && { takeOver },
    approve({ step }) {
      world.approved = plan.approves === true ? step : undefined;
      return plan.approves;
    },
    open: async () => ({ surface, close: async () => {} }),
    onEvent() {},
    onProblem() {},
    mask: (text) => text,
  });
  closed = true;
  const end = isFinished(result) ? undefined : journal.save(endOf(result, journal.state, clock));
  const kept = await end?.then(
    () => true,
    () => false,
  );
  return killed ? undefined : { ...result, kept };
}
