import { takeLexicon } from "../lexicon";
import { followListeners } from "../listeners";
import { followGestures } from "../pictures/gestures";
import { offerPictures } from "../pictures/stamps";
import { followHovering } from "./hovering";
import { followKeys } from "./keys";
import { look, lookAround } from "./look";
import { followSelection } from "./marking";
import { send } from "./messages";
import { followPointer } from "./pointer";
import { controlAtPoint, layout } from "./pointing";
import { followSettable } from "./settable";
import { flush } from "./steps";
import { after, followTimers, timersLeft } from "./timers";
import { followTyping } from "./typing";

function followInput(): void {
  followSettable();
  followGestures();
  followPointer();
  followKeys();
  followTyping();
  followSelection();
}

if (!window.__flowRecorder) {
  Object.defineProperty(window, "__flowRecorder", {
    value: { look, layout, controlAtPoint, flush, timersLeft },
  });
  takeLexicon();
  offerPictures();
  followListeners();
  followTimers();
  followHovering();
  followInput();
  // Writing a document, as older pop-ups do, drops every listener.
  for (const method of ["open", "write"]) after(Document.prototype, method, followInput);
  for (const type of ["alert", "confirm", "prompt"] as const) {
    after(window, type, ([message = ""], answer) => {
      const text = typeof answer === "string" ? answer : undefined;
      send({
        type: "dialog",
        dialog: { type, message: String(message), accept: answer !== false && answer !== null, text },
      });
    });
  }
  for (const move of ["back", "forward", "go"])
    after(History.prototype, move, () => send({ type: "traversal" }));
  if (window === window.top)
    addEventListener("beforeunload", () =>
      send({ type: "leaving", view: { ...lookAround(), url: location.href } }),
    );
}
