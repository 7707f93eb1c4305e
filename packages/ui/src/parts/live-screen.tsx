import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Tone } from "./basics";
import { keyOf, pointOf, pressOf, type ScreenInput } from "./screen-input";
import { type Choice, ChoiceSheet, type Question, QuestionSheet } from "./sheets";

export type { ScreenInput };

export interface LiveScreenProps {
  /** The latest picture. */
  frame?: Blob;
  /** The person has the session, so the wheel and Tab go to the application too. */
  holds: boolean;
  tone?: Tone;
  /** What the browser draws outside its page: a dialog, or the list of a select. */
  dialog?: Question;
  choice?: Choice;
  send(input: ScreenInput): void;
  /** F6 goes to the picture, and from there calls this, so that the keyboard is never trapped. */
  onLeave(): void;
  /** Drawn over the picture. */
  children?: ComponentChildren;
}

/** An application's window, which takes the mouse and the keys. */
export function LiveScreen({ frame, holds, tone, dialog, choice, send, onLeave, children }: LiveScreenProps) {
  const [picture, keys, drawing] = [
    useRef<HTMLCanvasElement>(null),
    useRef<HTMLTextAreaElement>(null),
    useRef(Promise.resolve()),
  ];
  useEffect(() => {
    drawing.current = drawing.current.then(() => draw(frame, picture.current));
  }, [frame]);
  useEffect(() => {
    const toggle = (event: KeyboardEvent) => {
      if (event.key !== "F6") return;
      event.preventDefault();
      if (event.target === keys.current) onLeave();
      else keys.current?.focus();
    };
    addEventListener("keydown", toggle);
    return () => removeEventListener("keydown", toggle);
  }, [onLeave]);

  const give = (input: ScreenInput | undefined) => input && send(input);
  const reply = (input: ScreenInput) => {
    keys.current?.focus();
    send(input);
  };
  const sendText = (field: HTMLTextAreaElement) => {
    if (field.value) send({ type: "text", text: field.value });
    field.value = "";
  };
  return (
    <div class="screen" data-tone={tone} data-holds={holds || undefined}>
      <canvas id="picture" ref={picture} width={1280} height={720} />
      {/* It lies unseen over the picture, so that pasting and input methods work as in any field. */}
      <textarea
        id="keys"
        ref={keys}
        aria-label="The live screen"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onMouseDown={(event) => {
          const area = event.currentTarget;
          give(pressOf("down", event, area));
          // A drag may end outside the picture.
          addEventListener("mouseup", (up) => give(pressOf("up", up, area)), { once: true });
        }}
        onMouseMove={(event) => holds && send({ type: "move", ...pointOf(event, event.currentTarget) })}
        onContextMenu={(event) => event.preventDefault()}
        onWheel={(event) => {
          if (!holds) return;
          event.preventDefault();
          send({
            type: "wheel",
            ...pointOf(event, event.currentTarget),
            across: event.deltaX,
            down: event.deltaY,
          });
        }}
        onKeyDown={(event) => {
          const input = event.key === "Tab" && !holds ? undefined : keyOf(event);
          if (input) event.preventDefault();
          give(input);
        }}
        onInput={(event) => event.isComposing || sendText(event.currentTarget)}
        onCompositionEnd={(event) => sendText(event.currentTarget)}
      />
      {children}
      {dialog && <QuestionSheet key={JSON.stringify(dialog)} {...dialog} send={reply} />}
      {choice && <ChoiceSheet key={JSON.stringify(choice)} {...choice} send={reply} />}
    </div>
  );
}

async function draw(frame: Blob | undefined, canvas: HTMLCanvasElement | null): Promise<void> {
  const bitmap = frame && (await createImageBitmap(frame).catch(() => undefined));
  if (!bitmap || !canvas) return;
  Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
  canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
  canvas.dataset.live = "";
}
