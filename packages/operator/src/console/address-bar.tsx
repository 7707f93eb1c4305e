import { Button } from "@flow/ui/parts";
import { useState } from "preact/hooks";
import { MAX_TEXT } from "../limits";
import type { State } from "../protocol";
import type { Send } from "./connection";

const MOVES = [
  ["back", "Back", "←"],
  ["forward", "Forward", "→"],
  ["reload", "Reload", "↻"],
] as const;

/** The parts of a browser that lie outside its page: the address, the history and other windows. */
export function AddressBar({ state: { owner, windows, window }, send }: { state: State; send: Send }) {
  /** What the person is typing, which no change of the page may undo. */
  const [draft, setDraft] = useState<string>();
  const address = draft ?? windows.find((it) => it.window === window)?.url ?? "";
  return (
    <form
      class="address"
      onSubmit={(event) => {
        event.preventDefault();
        send({ type: "navigate", url: address.trim() });
        document.getElementById("keys")?.focus();
        setDraft(undefined);
      }}
    >
      <fieldset
        class="address"
        disabled={owner !== "person"}
        onFocusOut={({ currentTarget, relatedTarget }) =>
          (relatedTarget instanceof Node && currentTarget.contains(relatedTarget)) || setDraft(undefined)
        }
      >
        {MOVES.map(([move, label, arrow]) => (
          <Button key={move} aria-label={label} onClick={() => send({ type: "history", move })}>
            {arrow}
          </Button>
        ))}
        <input
          aria-label="Address"
          autocomplete="off"
          spellcheck={false}
          maxLength={MAX_TEXT}
          value={address}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <Button type="submit">Go</Button>
      </fieldset>
      <select
        aria-label="Window"
        hidden={windows.length < 2}
        value={window}
        onChange={(event) => send({ type: "show", window: Number(event.currentTarget.value) })}
      >
        {windows.map((it) => (
          <option key={it.window} value={it.window}>
            Window {it.window + 1}
          </option>
        ))}
      </select>
    </form>
  );
}
