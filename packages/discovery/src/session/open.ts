import { holdRequests } from "@flow/backend-playwright";
import { withLoginOf } from "@flow/backend-playwright/internal";
import { createRedactor, openRunFolder, type RunFolder } from "@flow/evidence";
import type { EventSink } from "@flow/ir";
import { earlyResult } from "@flow/ir/internal";
import { causeOf, DiscoveryError } from "../error";
import { begin, end } from "./act";
import { newAttempt } from "./attempt";
import type { SessionOptions } from "./options";
import { Controls } from "./snapshot";
import { DEFAULT_TIMEOUT_MS, openStage } from "./stage";
import { originProblem, refuse, type State, stamping } from "./state";
import { admit } from "./writes";

const MAX_GOAL = 10_000;

/** Starts the evidence and the browser, puts the guardrails in place, and only then opens the URL. */
export async function open(
  address: string,
  options: SessionOptions,
): Promise<{ state: State; folder?: RunFolder; log: EventSink }> {
  const { url, network } = withLoginOf(address, options.network);
  const { goal, evidence, params = {}, name = "discovery", redactor = createRedactor() } = options;
  const origins = [url, ...(options.origins ?? [])].map(originOf);
  if (goal.trim() === "" || goal.length > MAX_GOAL)
    throw new DiscoveryError(`The goal must say what to do, in at most ${MAX_GOAL} characters.`);
  for (const secret of Object.values(options.secrets ?? {})) if (secret) redactor.addSecret(secret);
  const header = {
    kind: "discovery",
    workflow: { name, description: goal, revision: 1 },
    params,
    url,
  } as const;
  const folder =
    evidence &&
    (await openRunFolder(evidence.dir, {
      header: { ...header, flowVersion: evidence.flowVersion },
      redactor,
    }));
  const log: EventSink = (event) => {
    folder?.log(event);
    options.onEvent?.(redactor.value(event));
  };
  const emit = stamping(log);
  emit({ type: "run-started" });

  const onStep = () => {
    state.authors[state.stage.recorder.steps.length - 1] = state.attempt;
  };
  const stage = await openStage({ ...options, network }, onStep).catch(async (error) => {
    const stop = {
      reason: "surface-failed",
      expected: "a browser",
      seen: causeOf(error),
      advice: "Put that right.",
    } as const;
    await folder?.finish(earlyResult({ status: "halted", stop, message: stop.seen }));
    throw new DiscoveryError(stop.seen);
  });
  const state: State = {
    ...{ options, stage, redactor, emit, origins, camera: folder?.camera, window: 0 },
    ...{ attempt: newAttempt("", ""), attempts: [], authors: [], subject: [], news: [] },
    controls: new Controls(),
    reads: new Map(),
    typed: { names: new Set(), refs: [] },
    complaints: new Set(),
  };
  await guard(state);
  await start(state, url);
  return { state, folder, log };
}

function originOf(url: string): string {
  if (URL.canParse(url) && /^https?:$/.test(new URL(url).protocol)) return new URL(url).origin;
  throw new DiscoveryError(`${JSON.stringify(url)} must be an address that begins with http:// or https://.`);
}

async function guard(state: State): Promise<void> {
  const { page, surface } = state.stage;
  // An approver that throws has not approved.
  await holdRequests(page, (request) =>
    admit(state, request).catch((error) => {
      state.attempt.failure ??= refuse(state, "write", `No approval could be had: ${causeOf(error)}`);
      return false;
    }),
  );
  await surface.confine({
    allows: (url) => originProblem(state, url) === undefined,
    onRefused(url, loads) {
      const refusal = refuse(state, "origin", originProblem(state, url) ?? url);
      const { attempt } = state;
      // A stranger's frame, such as an advertisement, only stays empty.
      if (loads === "frame") return;
      if (attempt.report || attempt.byPerson || attempt.write) state.news.push(refusal);
      else attempt.failure ??= refusal;
    },
  });
}

async function start(state: State, url: string): Promise<void> {
  const [started, attempt] = [Date.now(), begin(state, `open ${url}`)];
  const timeoutMs = state.options.timeoutMs ?? DEFAULT_TIMEOUT_MS;
  const opened = await state.stage.surface.act({ kind: "navigate", url }, { window: 0, timeoutMs });
  if (opened.outcome === "done") await state.stage.rest();
  else {
    attempt.failure ??= opened.detail;
    const advice = "Check the address. If it leads to another origin, allow that one.";
    state.stop = {
      reason: "unreachable",
      expected: "the start page",
      seen: `Cannot open ${url}. ${attempt.failure}`,
      advice,
    };
  }
  end(state, attempt, started);
}
