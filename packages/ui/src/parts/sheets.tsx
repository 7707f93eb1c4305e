import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./basics";
import type { ScreenInput } from "./screen-input";

export interface Question {
  type: string;
  message: string;
  text: string;
}

export interface Choice {
  label: string;
  options: { label: string; disabled: boolean; selected: boolean }[];
}

type Sending = { send(input: ScreenInput): void };

/** A form over the picture. What is marked `data-first` gets the focus. */
function Sheet(props: { name: string; onSubmit(): void; onEscape(): void; children: ComponentChildren }) {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector<HTMLElement>("[data-first]")?.focus(), []);
  return (
    <div
      role="dialog"
      aria-label={props.name}
      onKeyDown={(event) => event.key === "Escape" && props.onEscape()}
    >
      <form
        ref={form}
        class="sheet card stack"
        onSubmit={(event) => {
          event.preventDefault();
          props.onSubmit();
        }}
      >
        {props.children}
      </form>
    </div>
  );
}

export function QuestionSheet({ type, message, text, send }: Question & Sending) {
  const answer = useRef<HTMLInputElement>(null);
  const question = type === "beforeunload" ? "Leave this page? Changes may be lost." : message;
  const accept = () => send({ type: "answer", accept: true, text: answer.current?.value });
  const dismiss = () => send({ type: "answer", accept: false });
  return (
    <Sheet name={question} onSubmit={accept} onEscape={dismiss}>
      <p class="quiet">The application says</p>
      <p>{question}</p>
      {type === "prompt" && (
        <input ref={answer} aria-label={question} autocomplete="off" defaultValue={text} data-first />
      )}
      <div class="actions">
        <Button type="submit" kind="primary" data-first={type === "alert" || undefined}>
          OK
        </Button>
        {type !== "alert" && (
          <Button onClick={dismiss} data-first>
            Cancel
          </Button>
        )}
      </div>
    </Sheet>
  );
}

export function ChoiceSheet({ label, options, send }: Choice & Sending) {
  const [list, name] = [useRef<HTMLSelectElement>(null), `Choose in ${label}`];
  const close = () => send({ type: "choose" });
  const choose = () => {
    const option = list.current?.selectedIndex ?? -1;
    send({ type: "choose", option: option < 0 ? undefined : option });
  };
  return (
    <Sheet name={name} onSubmit={choose} onEscape={close}>
      <p>{name}</p>
      <select
        ref={list}
        size={6}
        aria-label={name}
        data-first
        onDblClick={choose}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          choose();
        }}
      >
        {options.map((it, at) => (
          <option key={at} disabled={it.disabled} selected={it.selected}>
            {it.label}
          </option>
        ))}
      </select>
      <div class="actions">
        <Button type="submit" kind="primary">
          Choose
        </Button>
        <Button onClick={close}>Close the list</Button>
      </div>
    </Sheet>
  );
}
