import {
  type Bindings,
  type Clock,
  type ControlState,
  type RunEvent,
  type Step,
  stepsOf,
  type Workflow,
} from "@flow/ir";
import { EVENT_FORMAT, maskSecrets, todayFor } from "@flow/ir/internal";
import { type GuardedSurface, guardSurface } from "./guarded-surface";
import { readSecrets } from "./inputs";
import { type Instance, instanceOf } from "./instance";
import { DEFAULT_TIMEOUT_MS, type ReplayOptions } from "./options";

type Unstamped<Event> = Event extends unknown ? Omit<Event, "format" | "at"> : never;

/** What never changes in a run. A function picks the members that it uses. */
export interface Context {
  readonly workflow: Workflow;
  /** The workflow's steps, in the order in which they are written. */
  readonly sequence: readonly Step[];
  readonly options: Readonly<ReplayOptions>;
  readonly surface: GuardedSurface;
  readonly instance: Instance;
  readonly clock: Clock;
  readonly today: string;
  readonly signal?: AbortSignal;
  readonly timeoutMs: number;
  readonly secrets: ReadonlyMap<string, string>;
  emit(event: Unstamped<RunEvent>): void;
  mask(text: string): string;
}

/** What was put into a field. */
export interface Entry {
  readonly ref: string;
  readonly label: string;
  readonly wanted: ControlState;
  readonly secret: boolean;
  /** The field held that value already. */
  readonly unchanged: boolean;
}

/** What a run has learned so far. A stage that learns more returns a new one. */
export interface Known {
  readonly bindings: Bindings;
  /** By the id of the step that made it. */
  readonly entries: ReadonlyMap<string, Entry>;
  /** What a person entered beyond the workflow, since the last write. */
  readonly added: readonly Entry[];
  /** The URL at which each step acted, for the steps that a write asks about. */
  readonly urls: ReadonlyMap<string, string | undefined>;
  /** The hidden ids of the records that were picked, by the step that picked each. */
  readonly ids: ReadonlyMap<string, readonly string[]>;
  /** The controls, since the last write, that only its request can prove to be the recorded ones. */
  readonly standIns: readonly string[];
  /** The one-time code that is being typed, digit by digit. */
  readonly code?: string;
}

/** The named members of the context, and of what is known. */
export type Uses<Name extends keyof Context | keyof Known> = Pick<Context & Known, Name>;

/** Made many times in each step, and a second spread costs several times what this does. */
export const scopeOf = (context: Context, known: Known): Context & Known => Object.assign({}, context, known);

export function knowing(params: Bindings["params"]): Known {
  return {
    bindings: { params, keys: {} },
    entries: new Map(),
    added: [],
    urls: new Map(),
    ids: new Map(),
    standIns: [],
  };
}

export function withKeys(known: Known, keys: Bindings["keys"]): Known {
  return { ...known, bindings: { ...known.bindings, keys: { ...known.bindings.keys, ...keys } } };
}

export function withEntry(known: Known, step: string, entry: Entry): Known {
  const added = known.added.filter(({ ref }) => ref !== entry.ref);
  return { ...known, added, entries: new Map(known.entries).set(step, entry) };
}

export function contextOf(workflow: Workflow, options: ReplayOptions): Context {
  const { clock = Date, signal, timeoutMs = DEFAULT_TIMEOUT_MS, guardrails } = options;
  const secrets = readSecrets(workflow, options);
  const instance = instanceOf(workflow, options);
  const emit: Context["emit"] = (event) =>
    options.onEvent?.({ format: EVENT_FORMAT, at: new Date(clock.now()).toISOString(), ...event });
  return {
    workflow,
    sequence: stepsOf(workflow),
    options,
    surface: guardSurface(options.surface, { workflow, instance, actions: guardrails?.actions }, (refusal) =>
      emit({ type: "guardrail", ...refusal }),
    ),
    instance,
    clock,
    today: options.today ?? todayFor(workflow, clock.now()),
    signal,
    timeoutMs,
    secrets,
    emit,
    mask: (text) => maskSecrets(text, [...secrets.values()]),
  };
}
