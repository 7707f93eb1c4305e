import type { Page } from "playwright-core";
import { Ownership } from "./ownership";
import { Input, type State } from "./protocol";
import { type Console, Remote } from "./remote";

/** A page's live picture, for a server with a page of its own. */
export interface SharedScreen {
  /** The dialog or the list that the browser shows outside its page. */
  readonly prompts: Pick<State, "dialog" | "choice">;
  /** Sends the picture again, for someone who has just come. */
  refresh(): void;
  /** Passes a person's input on from now, until the function that it returns is called. */
  lend(): () => Promise<void>;
  /** Input that is malformed, or that comes while the page is not lent, is dropped. */
  input(given: unknown): void;
  close(): Promise<void>;
}

const PERSON = "a person";

/** Casts a page and its pop-ups, and works them as the operator's page does. */
export async function shareScreen(
  page: Page,
  viewer: Pick<Console, "show" | "onChange" | "notice">,
): Promise<SharedScreen> {
  const ownership = new Ownership(() => {});
  const remote = new Remote(page, ownership, { ...viewer, actor: () => PERSON, onActive() {} });
  await remote.witness.ready();
  remote.windows.startCasting();
  let queue = Promise.resolve();
  let backlog = 0;
  return {
    get prompts() {
      return remote.prompts.state;
    },
    refresh: () => remote.windows.startCasting(),
    lend() {
      for (const owner of ["waiting", "person"] as const) ownership.pass(owner, PERSON, "lent");
      remote.lend();
      return async () => {
        await queue;
        ownership.pass("automation", PERSON, "given back");
        await remote.takeBack();
      };
    },
    input(given) {
      const input = Input.safeParse(given).data;
      if (!input || ownership.owner !== "person" || (input.type === "move" && backlog > 0)) return;
      const give = () => remote.input(input).catch((error) => viewer.notice(`That failed: ${error}`));
      // The input that opened a dialog holds up the queue until the dialog is answered.
      if (input.type === "answer") return void give();
      backlog++;
      queue = queue.then(give).finally(() => backlog--);
    },
    close: () => remote.close(),
  };
}
