import { type Action, type ActOptions, type ActResult, Channel, type Dialog, type Surface } from "@flow/ir";
import type { HttpRequest } from "@flow/ir/internal";
import { type Respond, type ScriptedRequest, scriptedNetwork } from "./network";
import {
  blocksOf,
  candidatesOf,
  emptyFieldsOf,
  fieldsOf,
  type Screen,
  type ScriptedControl,
  stateOf,
  valuesOf,
} from "./screen";
import type { VirtualClock } from "./virtual-clock";

/** The one window of a scripted surface, as its application and a person at it reach it. */
export interface ScriptedPage {
  readonly screen: Screen;
  /** Shows another screen, or this one again after a change. A control is the same for as long as its object is. */
  show(screen: Screen): void;
  /** Gives the function that answers the request, or nothing if a gate stopped it. */
  send(request: ScriptedRequest): Respond | undefined;
  /** Opens an alert, confirm or prompt, and gives its answer. */
  ask(dialog: Dialog): { accept: boolean; text?: string };
  /** What the screen's form would submit. */
  values(): Record<string, string>;
  /** As a person would: clicks the first control of this name, or puts a value into it. */
  use(name: string, value?: string | boolean): void;
  /** From now on the surface throws, as one whose browser has crashed. */
  crash(): void;
}

/** An application, as a test plays it. */
export interface Script {
  clock: VirtualClock;
  /** Shows the screen at an address. */
  open(url: string, page: ScriptedPage): void;
  /** The channels that the surface sees. By default all; with none it has no `activity`, like a surface of pixels. */
  channels?: readonly Channel[];
  /** Takes a workflow's HTTP step, which has already left. */
  serve?(request: HttpRequest, respond: Respond): void;
}

export interface ScriptedSurface extends Surface {
  readonly page: ScriptedPage;
}

/** A surface with no browser behind it. Give its clock to the run too, and no wait takes any time. */
export function scriptedSurface({ clock, open, serve, channels = Channel.options }: Script): ScriptedSurface {
  let [screen, changed, crashed]: [Screen, boolean, boolean] = [{}, false, false];
  let answer: ActOptions["answer"];
  const refs = new Map<ScriptedControl, string>();
  const refOf = (control: ScriptedControl) =>
    refs.get(control) ?? refs.set(control, `c${refs.size}`).get(control) ?? "";
  const controlAt = (ref?: string) => screen.controls?.find((it) => refOf(it) === ref);
  const onChange = () => {
    changed = true;
  };
  const network = scriptedNetwork(channels, onChange);

  function use(control: ScriptedControl, value?: string | boolean): void {
    if (typeof value === "string") control.value = value;
    else if (control.checked !== undefined) control.checked = value ?? !control.checked;
    control.run?.();
    onChange();
  }

  const page: ScriptedPage = {
    get screen() {
      return screen;
    },
    show(next) {
      screen = next;
      onChange();
    },
    send: network.send,
    ask: (dialog) => answer?.(dialog) ?? { accept: false },
    values: () => valuesOf(screen),
    use(name, value) {
      const control = screen.controls?.find((it) => (it.name ?? it.label) === name);
      if (!control) throw new Error(`The screen has no control "${name}".`);
      use(control, value);
    },
    crash() {
      [crashed, changed] = [true, true];
    },
  };

  function act(action: Action, options: ActOptions): ActResult {
    const control = "ref" in action ? controlAt(action.ref) : undefined;
    const refusal = "ref" in action && action.ref ? obstacle(control, options) : undefined;
    if (refusal) return refusal;
    if (action.kind === "history" && action.move !== "reload")
      return { outcome: "refused", detail: "a scripted surface has no history" };
    network.restart();
    answer = options.answer;
    if (action.kind === "navigate") open(action.url, page);
    else if (action.kind === "history") open(screen.url ?? "", page);
    else if (control && action.kind !== "hover") use(control, entryOf(action));
    return { outcome: "done" };
  }

  /** Every method fails once the surface has crashed. */
  const intact =
    <Args extends unknown[], Result>(method: (...args: Args) => Result) =>
    async (...args: Args): Promise<Awaited<Result>> => {
      if (crashed) throw new Error("The surface has crashed.");
      return await method(...args);
    };
  const looked = <Seen>(seen: Seen) => {
    changed = false;
    return seen;
  };

  return {
    page,
    find: intact(({ role }) =>
      looked(candidatesOf(screen, refOf).filter((it) => mayServe(it.sight.role, role))),
    ),
    read: intact(() => looked({ url: screen.url, blocks: blocksOf(screen, refOf) })),
    inspect: intact((ref) => {
      const control = controlAt(ref);
      return control && stateOf(control);
    }),
    formProblems: intact(() => emptyFieldsOf(screen)),
    act: intact(act),
    settle: intact((timeoutMs) => clock.sleep(timeoutMs, () => changed).then(() => changed)),
    ...(channels.length > 0 && { channels, activity: intact(network.activity), gate: intact(network.gate) }),
    send:
      serve &&
      intact((request) => {
        network.restart();
        const respond = network.send({ method: request.method, url: request.url });
        if (respond) serve(request, respond);
      }),
  };
}

const CLICKABLE = ["button", "link"];
const mayServe = (role: string, wanted: string) =>
  role === wanted || (CLICKABLE.includes(role) && CLICKABLE.includes(wanted));

function entryOf(action: Action): string | undefined {
  if (action.kind === "select") return action.options.map(({ label }) => label).join("\n");
  if (action.kind === "upload") return action.files.join("\n");
  return action.kind === "fill" ? action.text : undefined;
}

function obstacle(control: ScriptedControl | undefined, { record = [] }: ActOptions): ActResult | undefined {
  if (!control) return { outcome: "stale", detail: "it is gone" };
  const shown = fieldsOf(control);
  if (!record.every(({ slot, text }) => shown.some((it) => it.slot === slot && it.text === text)))
    return { outcome: "stale", detail: "its record has changed" };
  if (control.disabled) return { outcome: "disabled", detail: "it is disabled" };
  return control.covered ? { outcome: "covered", detail: "something covers it" } : undefined;
}
