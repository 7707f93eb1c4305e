import type { Appearance } from "@flow/ir";
import type { Frame, Page } from "playwright-core";
import type { Ownership } from "./ownership";
import { Prompts } from "./prompts";
import type { Input } from "./protocol";
import { describeInput, type Gesture, give, webAddress } from "./relay";
import { within } from "./waiting";
import { Windows } from "./windows";
import type { Report } from "./witness/report";
import { type Source, Witness } from "./witness/witness";

const AT_THE_WINDOW = "someone at the browser's window";
/** Input that opens a dialog is not acknowledged until that is answered. */
const INPUT_MS = 2000;
/** One click can become a patch, and a page cannot fill the memory with more. */
const MAX_CLICKED = 100;
const MOVES = { back: "goBack", forward: "goForward", reload: "reload" } as const;

export interface Console {
  actor(): string;
  onChange(): void;
  /** The person did something in their turn. */
  onActive(): void;
  notice(text: string): void;
  show(picture: Uint8Array): Promise<unknown>;
}

/** The application's windows, as the operator sees and works them. */
export class Remote {
  readonly witness = new Witness((report, source, frame) => this.#onReport(report, source, frame));
  readonly windows: Windows;
  readonly prompts: Prompts;
  /** Automation says when it gives input, so any other is a person's. */
  attended = false;
  #clicked: Appearance[] = [];
  #pressed?: Extract<Input, { type: "down" }>;

  constructor(
    page: Page,
    private readonly ownership: Ownership,
    private readonly console: Console,
  ) {
    this.prompts = new Prompts(console.onChange);
    const adopt = (window: Page) => {
      this.witness.adopt(window);
      if (this.#isLent) this.prompts.listen(window);
    };
    this.windows = new Windows(page, { adopt, onChange: console.onChange, show: console.show });
  }

  lend(): void {
    for (const page of this.windows.open) this.prompts.listen(page);
  }

  /** Leaves no dialog open and no button down. Gives the controls that the person clicked. */
  async takeBack(): Promise<Appearance[]> {
    await within(INPUT_MS, this.prompts.withdraw());
    if (this.#pressed) await this.#gesture({ ...this.#pressed, type: "up", x: 0, y: 0 });
    await this.witness.flush();
    return this.#clicked.splice(0);
  }

  async input(input: Input): Promise<void> {
    const description = describeInput(this.windows, input);
    const log = (text = description) => text && this.ownership.input(this.console.actor(), text);
    if (this.ownership.owner !== "person") {
      log();
      if (description) this.console.notice("You do not hold the session, so that was logged and not sent.");
      return;
    }
    if (description) this.console.onActive();
    const { dialog, choice } = this.prompts.state;
    switch (input.type) {
      case "answer":
        if (dialog) log(`${input.accept ? "accept" : "dismiss"} the dialog "${dialog.message}"`);
        return this.prompts.answer(input);
      case "choose": {
        const option = input.option === undefined ? undefined : choice?.options[input.option];
        if (option) log(`choose "${option.label}" in ${choice?.label}`);
        return within(INPUT_MS, this.prompts.choose(input));
      }
      case "navigate":
      case "history":
        log();
        return this.#navigate(input);
      default:
        if (dialog)
          return description ? this.console.notice("Answer the application's dialog first.") : undefined;
        if (!(await this.#gesture(input))) log();
    }
  }

  async close(): Promise<void> {
    this.windows.close();
    await this.witness.close();
  }

  get #isLent(): boolean {
    return this.ownership.owner === "waiting" || this.ownership.owner === "person";
  }

  /** Says whether the page has described it. */
  async #gesture(gesture: Gesture): Promise<boolean> {
    if (gesture.type === "down" || gesture.type === "up")
      this.#pressed = gesture.type === "down" ? gesture : undefined;
    const relay = () => within(INPUT_MS, give(this.windows, gesture));
    const described = gesture.type === "down" || gesture.type === "key" || gesture.type === "text";
    return described ? this.witness.relay(relay) : relay().then(() => false);
  }

  /** The person goes on working while a page loads. */
  #navigate(input: Extract<Input, { type: "navigate" | "history" }>): void {
    const page = this.windows.current;
    const url = input.type === "navigate" ? webAddress(input.url, page.url()) : undefined;
    const options = { waitUntil: "commit" } as const;
    const loading =
      input.type === "history" ? page[MOVES[input.move]](options) : url && page.goto(url.href, options);
    if (!loading) this.console.notice("Only an http or https address can be opened.");
    loading?.catch(() =>
      this.console.notice("That page did not open. Only the origins that the run allows can be opened."),
    );
  }

  #onReport(report: Report, source: Source, frame: Frame): void {
    if (source === "automation" || (source === "window" && !this.#isLent && !this.attended)) return;
    const inTurn = this.ownership.owner === "person";
    this.prompts.offer(report.kind === "select" && source === "operator" ? { ...report, frame } : undefined);
    if (report.kind === "select") return;
    this.ownership.input(source === "operator" ? this.console.actor() : AT_THE_WINDOW, report.description);
    if (report.clicked && this.#isLent && this.#clicked.length < MAX_CLICKED)
      this.#clicked.push(report.clicked);
    if (inTurn) this.console.onActive();
  }
}
