import { Badge, Button, type Tone } from "@flow/ui/parts";
import type { RunView } from "../protocol";
import { useStudio } from "./studio-context";

const TONES: Record<string, Tone> = {
  verified: "good",
  completed: "good",
  halted: "warn",
  outcome: "accent",
  "needs-review": "bad",
};

export function Runs({ runs }: { runs: RunView[] }) {
  const { act } = useStudio();
  if (runs.length === 0)
    return <p class="card quiet">No run of this workflow was found in the folder of runs.</p>;
  return (
    <>
      {runs.map(({ folder, startedAt, revision, status, message, patches }) => (
        <article key={folder} class="card stack">
          <div class="actions">
            <h2>{new Date(startedAt).toLocaleString()}</h2>
            <Badge tone={TONES[status]}>{status}</Badge>
            <span class="quiet">
              Revision {revision}, in {folder}
            </span>
          </div>
          <p class="lines">{message}</p>
          {patches.map(({ id, step, changes }) => (
            <div key={id} class="notice stack" data-tone="warn">
              <p>{[`The control of ${step} has changed.`, ...changes].join("\n")}</p>
              <div class="actions">
                <Button
                  small
                  aria-label={`Accept the patch for ${step}`}
                  onClick={() => act({ type: "patch", id, accept: true })}
                >
                  Accept
                </Button>
                <Button
                  small
                  aria-label={`Reject the patch for ${step}`}
                  onClick={() => act({ type: "patch", id, accept: false })}
                >
                  Reject
                </Button>
              </div>
            </div>
          ))}
        </article>
      ))}
    </>
  );
}
