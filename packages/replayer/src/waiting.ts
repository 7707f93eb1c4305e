import { normalise } from "@flow/identity";
import { type Activity, matchesAddress, type SentRequest, type Signature } from "@flow/ir";
import { isEnding, type Run } from "./run";

/** Not every change raises an event, so no wait goes longer than this without another look. */
const LOOK_AGAIN_MS = 250;
/** How long a page must rest before what it does not show, or shows only for now, is believed. */
export const REST_MS = 150;
/** How long to wait for what should happen but need not, such as a request that a cache may answer. */
export const PATIENCE_MS = 2000;

/** How long to wait for a request that may never end, such as a long poll. A slow application is given a longer timeout. */
export function patienceOf(run: Run): number {
  return Math.max(PATIENCE_MS, run.timeoutMs / 5);
}

const IDLE: Activity = { loading: false, requests: [], downloads: [] };

/** Tries again at each change of the surface, until there is an answer, the time is up or the run is cancelled. */
export async function until<Answer>(
  run: Run,
  timeoutMs: number,
  attempt: () => Promise<Answer | undefined | false>,
): Promise<Answer | undefined> {
  const deadline = run.elapsed() + timeoutMs;
  for (;;) {
    const answer = await attempt();
    if (answer !== undefined && answer !== false) return answer;
    if (timeoutMs > 0) await run.watch?.();
    const left = deadline - run.elapsed();
    if (left <= 0 || isEnding(run)) return undefined;
    await run.surface.settle(Math.min(left, LOOK_AGAIN_MS));
  }
}

export function fitsSignature(
  run: Run,
  request: SentRequest,
  { method, path, operation }: Signature,
): boolean {
  if (request.method !== method || (operation !== undefined && request.operation !== operation)) return false;
  return run.instance
    .toRecorded(request.url.replace(/#.*/, ""))
    .some((url) => matchesAddress({ path }, url, run.bindings, normalise));
}

export function isBackground(run: Run, request: SentRequest): boolean {
  return run.workflow.background?.some((signature) => fitsSignature(run, request, signature)) ?? false;
}

/** What the last action has set going, without what the application does by itself. */
export async function activityOf(run: Run, own: readonly Signature[] = []): Promise<Activity> {
  const live = (await run.surface.activity?.()) ?? IDLE;
  const activity = run.carried ? { ...run.carried, loading: live.loading } : live;
  const counts = (request: SentRequest) =>
    !isBackground(run, request) || own.some((it) => fitsSignature(run, request, it));
  return { ...activity, requests: activity.requests.filter(counts) };
}

export function isBusy(activity: Activity): boolean {
  return activity.loading || activity.requests.some((request) => request.answer === "pending");
}

/** Waits until nothing is loading and nothing has changed for `quietMs`. A page that never rests gets `limitMs`. */
export async function calm(run: Run, quietMs: number, limitMs = patienceOf(run)): Promise<void> {
  const deadline = run.clock.now() + Math.min(limitMs, run.timeoutMs);
  const restless = run.clock.now() + quietMs * 4;
  while (run.clock.now() < deadline && !isEnding(run)) {
    const changed = await run.surface.settle(quietMs);
    const [activity] = await Promise.all([activityOf(run), changed && run.surface.read(0)]);
    if (!isBusy(activity) && (!changed || run.clock.now() > restless)) return;
  }
}
