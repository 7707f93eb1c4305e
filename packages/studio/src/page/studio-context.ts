import { request, type ScreenInput, withToken } from "@flow/ui/parts";
import { createContext, type VNode } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import type { Command, Goal, ItemView, StepView, Update, WorkflowView } from "../protocol";

/** What any part of the page can know and do. */
export interface Studio {
  workflow: WorkflowView;
  /** Sends a command, and shows why if it is refused. */
  act(command: Command): void;
  open(dialog: VNode | undefined): void;
  /** Tries the draft with the values of the trial's form. With `points`, it then waits for a control to be pointed at. */
  go(goal: Goal, points?: boolean): void;
}

export const StudioContext = createContext<Studio | undefined>(undefined);

export function useStudio(): Studio {
  const studio = useContext(StudioContext);
  if (!studio) throw new Error("This part belongs inside the studio.");
  return studio;
}

export const send = (command: Command) => request("/commands", command);

export const stepsIn = (items: readonly ItemView[]): StepView[] =>
  items.flatMap((it) => (it.kind === "step" ? it : it.ways.flatMap((way) => stepsIn(way.items))));

/** What the server has said so far. The live screen's pictures go to `onFrame`, so that they redraw nothing else. */
export function useServer() {
  const [state, setState] = useState<Update & { isLost?: boolean }>({});
  const socket = useRef<WebSocket>();
  const frames = useRef<{ latest?: Blob; onFrame?(frame: Blob): void }>({}).current;
  useEffect(() => {
    socket.current = new WebSocket(`ws://${location.host}${withToken("/")}`);
    socket.current.addEventListener("message", ({ data }) => {
      if (!(data instanceof Blob)) return setState((old) => ({ ...old, ...JSON.parse(data) }));
      frames.latest = data;
      frames.onFrame?.(data);
    });
    socket.current.addEventListener("close", () => setState((old) => ({ ...old, isLost: true })));
  }, []);
  return {
    ...state,
    screen: { frames, input: (input: ScreenInput) => socket.current?.send(JSON.stringify(input)) },
  };
}
export type ScreenLine = ReturnType<typeof useServer>["screen"];
