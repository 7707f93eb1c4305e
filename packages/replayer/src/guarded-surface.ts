import {
  type Action,
  type Activity,
  type ActOptions,
  type ActResult,
  Channel,
  type Step,
  type Surface,
  type View,
} from "@flow/ir";
import type { HttpRequest, Signature } from "@flow/ir/internal";
import {
  haltFor,
  kindRefusal,
  type Limits,
  originRefusal,
  type Refusal,
  refusalAhead,
  secretRefusal,
} from "./guardrails";
import type { Halt } from "./halt";
import { pagersOf } from "./pagers";
import { type Logged, RequestLog } from "./request-log";
import { fitsAny } from "./signatures";
import { SlowRequests } from "./slow-requests";
import { writeSignaturesOf } from "./write/answer";
import type { WriteState } from "./write/decide";
import { maySend } from "./write/policy";

/** Every action is on a control that was found since the one before it, so older origins can be forgotten. */
const MAX_REMEMBERED = 10_000;
const IDLE: Activity = { loading: false, requests: [], downloads: [] };
const UNAPPROVED: Refusal = { refused: "write", detail: "A write was about to leave without approval." };

/** The step on whose behalf an action is made, and how far its write has got. */
export interface Actor {
  step: Step;
  write?: WriteState;
}

/** The one point that every action passes, and at which every request is seen. */
export interface GuardedSurface
  extends Pick<
    Surface,
    | "find"
    | "read"
    | "inspect"
    | "idsOf"
    | "formProblems"
    | "gate"
    | "capture"
    | "pixelsOnly"
    | "tables"
    | "askAgain"
    | "downloads"
  > {
  /** How much of the network it sees. */
  readonly watches: "nothing" | "some" | "everything";
  /** Whether this step's write sent a request in the demonstration, on a channel that is watched here. */
  seesWriteOf(step: Step): boolean;
  readWhole(window: number): Promise<View>;
  waitForChange: Surface["settle"];
  act(action: Action | HttpRequest, options: ActOptions, actor?: Actor): Promise<ActResult>;
  browse(
    record: string,
    direction: "next" | "previous",
    how?: Parameters<NonNullable<Surface["browse"]>>[3],
  ): ReturnType<NonNullable<Surface["browse"]>>;
  scrollTable: NonNullable<Surface["scrollTable"]>;
  /** What the last action has set going. Of what the application sends by itself, only `own` is kept. */
  activity(own?: readonly Signature[]): Promise<Activity>;
  slow: SlowRequests;
  /** The requests that `activity` has seen since the last call. */
  takeRequests(): Logged[];
  /** The first thing that a guardrail refused, which ends the run. */
  refusal(): Halt | undefined;
  /** Refuses a workflow that cannot finish, or keeps pages to the allowed origins until the release is called. */
  confine(): Promise<(() => Promise<void>) | undefined>;
  /** Leaves the surface to a person until the release is called. A page that they are refused ends no run. */
  standBy(): () => void;
}

export function guardSurface(
  surface: Surface,
  limits: Limits,
  report: (refusal: Refusal) => void,
): GuardedSurface {
  const origins = new Map<string, string | undefined>();
  const log = new RequestLog();
  const matching = { instance: limits.instance, bindings: { params: {}, keys: {} } };
  const channels: readonly Channel[] = surface.activity ? (surface.channels ?? ["document", "fetch"]) : [];
  const seesAll = Channel.options.every((it) => channels.includes(it));
  const gate = surface.gate?.bind(surface);
  const pagers = pagersOf(limits.workflow);
  let refused: Halt | undefined;

  function refuse(refusal: Refusal): void {
    report(refusal);
    refused ??= haltFor(refusal);
  }

  function refusalOf(action: Action | HttpRequest, actor?: Actor): Refusal | undefined {
    const url = "url" in action ? action.url : "ref" in action ? origins.get(action.ref ?? "") : undefined;
    const writes = actor?.step.risk === "write" || action.kind === "request";
    return (
      kindRefusal(limits, action.kind) ??
      originRefusal(limits, url) ??
      (actor && secretRefusal(limits, actor.step, url)) ??
      (writes && !(actor?.write && maySend(actor.write)) ? UNAPPROVED : undefined)
    );
  }

  async function give(action: Action | HttpRequest, options: ActOptions): Promise<ActResult> {
    if (action.kind !== "request") return surface.act(action, options);
    if (!surface.send) return { outcome: "refused", detail: "This surface cannot send a request." };
    await surface.send(action, options.timeoutMs);
    return { outcome: "done" };
  }

  return {
    pixelsOnly: surface.pixelsOnly,
    watches: !surface.activity ? "nothing" : seesAll ? "everything" : "some",
    seesWriteOf(step) {
      const writes = writeSignaturesOf(step);
      return writes.length > 0 && writes.every(({ channel = "fetch" }) => channels.includes(channel));
    },
    read: surface.read.bind(surface),
    readWhole: (surface.readWhole ?? surface.read).bind(surface),
    inspect: surface.inspect.bind(surface),
    waitForChange: surface.settle.bind(surface),
    idsOf: surface.idsOf?.bind(surface),
    formProblems: surface.formProblems?.bind(surface),
    capture: surface.capture?.bind(surface),
    tables: surface.tables?.bind(surface),
    askAgain: surface.askAgain?.bind(surface),
    downloads: surface.downloads,
    slow: new SlowRequests(limits.instance.allows),
    takeRequests: () => log.take(),
    refusal: () => refused,
    gate:
      gate &&
      ((allow, options) =>
        gate((request) => {
          const allowed = allow(request);
          if (!allowed) log.drop(request);
          return allowed;
        }, options)),

    async find(query) {
      const candidates = await surface.find(query);
      for (const { ref, origin } of candidates) origins.set(ref, origin);
      return candidates;
    },

    async act(action, options, actor) {
      const refusal = refusalOf(action, actor);
      if (refusal) refuse(refusal);
      if (refusal) return { outcome: "refused", detail: refusal.detail };
      log.beforeAction();
      const result = await give(action, options);
      if (result.outcome !== "done") return result;
      log.restart(false);
      if (origins.size > MAX_REMEMBERED) origins.clear();
      return result;
    },

    async browse(record, direction, options) {
      if (!surface.browse) return "end";
      // Turning a page is a click.
      if (kindRefusal(limits, "click")) return "stuck";
      const how = await surface.browse(record, direction, pagers, options);
      if (typeof how === "string" && how !== "end" && how !== "stuck") log.restart(true);
      return how;
    },

    async scrollTable(ref, place) {
      if (!log.isPaging) {
        surface.begin?.(undefined);
        log.restart(true);
      }
      return (await surface.scrollTable?.(ref, place)) ?? false;
    },

    async activity(own) {
      const activity = (await surface.activity?.()) ?? IDLE;
      const requests = log
        .see(activity)
        .filter((it) => !fitsAny(matching, it, limits.workflow.background) || fitsAny(matching, it, own));
      return { loading: activity.loading, downloads: activity.downloads, requests };
    },

    async confine() {
      const ahead = refusalAhead(limits);
      if (ahead) return void refuse(ahead);
      return surface.confine?.({
        allows: limits.instance.allows,
        onRefused(url, loads) {
          const refusal = originRefusal(limits, url);
          // A stranger's frame, such as an advertisement, only stays empty.
          if (refusal) (loads === "page" ? refuse : report)(refusal);
        },
      });
    },

    standBy() {
      const release = surface.standBy?.();
      return () => {
        release?.();
        refused = undefined;
      };
    },
  };
}
