import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button, Notice } from "./basics";
import { useWork } from "./requests";

interface Props {
  title: string;
  /** The caption of the button that submits it. */
  confirm: string;
  /** It closes once this resolves, and shows the error if this rejects. */
  onSubmit(fields: FormData): unknown;
  onClose(): void;
  children?: ComponentChildren;
}

/** A modal form, open for as long as it is drawn. Its buttons stay in view however long its content is. */
export function Dialog({ title, confirm, onSubmit, onClose, children }: Props) {
  const [dialog, id, { busy, problem, run }] = [useRef<HTMLDialogElement>(null), useId(), useWork()];
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const fields = new FormData(event.currentTarget);
          if (!busy) run(async () => Promise.resolve(onSubmit(fields)).then(close));
        }}
      >
        <h2 id={id}>{title}</h2>
        <div class="stack body">{children}</div>
        <Notice>{problem}</Notice>
        <div class="actions">
          <Button type="submit" kind="primary">
            {confirm}
          </Button>
          <Button onClick={close}>Cancel</Button>
        </div>
      </form>
    </dialog>
  );
}
