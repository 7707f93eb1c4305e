import { Badge, Button, Dialog, Notice, useWork } from "@flow/ui/parts";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { WorkflowView } from "../protocol";
import { Changes } from "./changes";
import { Overview } from "./overview";
import { Runs } from "./runs";
import { Steps } from "./steps";
import { type Studio, StudioContext, send, useServer } from "./studio-context";
import { Trying, useValues } from "./trying";

const PANES = ["Overview", "Try it", "Runs"] as const;

export function App() {
  const { workflow, runs = [], trial, isLost, screen } = useServer();
  const [pane, setPane] = useState<(typeof PANES)[number]>("Overview");
  const [dialog, open] = useState<VNode>();
  const [points, setPoints] = useState(false);
  const [dismissed, setDismissed] = useState<number>();
  const { problem, run } = useWork();
  const values = useValues(workflow);
  const isUnsaved = Boolean(workflow?.unsaved.length);
  useEffect(() => {
    if (workflow) document.title = `${isUnsaved ? "• " : ""}${workflow.name} · Flow studio`;
  }, [workflow]);
  const lost = isLost && "The studio has stopped. Start it again, and open its new link.";
  if (!workflow) return <main class="bar">{lost || "Opening…"}</main>;

  const studio: Studio = {
    workflow,
    open,
    act: (command) => run(() => send(command)),
    go(goal, pointing = false) {
      setPane("Try it");
      setPoints(pointing);
      studio.act({ type: "try", goal, params: values.params, secrets: values.secrets });
    },
  };
  const patches = runs.flatMap((it) => it.patches).length;
  const dismiss = () => run(async () => setDismissed(workflow.version));
  return (
    <StudioContext.Provider value={studio}>
      <header class="bar">
        <div class="actions">
          <h1>{workflow.name}</h1>
          <span class="quiet">Revision {workflow.revision}</span>
          {isUnsaved && <Badge tone="warn">Not saved</Badge>}
        </div>
        <div class="actions">
          <a class="skip" href="#panes">
            Skip the steps
          </a>
          <Button
            aria-disabled={!workflow.canUndo}
            onClick={() => workflow.canUndo && studio.act({ type: "undo" })}
          >
            Undo
          </Button>
          <Button
            kind={isUnsaved ? "primary" : undefined}
            aria-disabled={!isUnsaved}
            onClick={() => isUnsaved && open(<Saving {...workflow} studio={studio} />)}
          >
            Review and save
          </Button>
        </div>
      </header>
      <main data-pane={pane}>
        <Steps trial={trial ?? undefined} />
        <section id="panes" class="stack" tabIndex={-1} aria-label={pane}>
          <nav class="actions" aria-label="Panes">
            {PANES.map((it) => (
              <Button
                key={it}
                aria-current={it === pane}
                onClick={() => {
                  setPane(it);
                  if (it === "Runs") studio.act({ type: "runs" });
                }}
              >
                {it} {it === "Runs" && patches > 0 && <Badge tone="warn">{patches} to judge</Badge>}
              </Button>
            ))}
          </nav>
          {pane === "Overview" && <Overview />}
          {pane === "Try it" && (
            <Trying trial={trial ?? undefined} {...{ values, screen, points, setPoints }} />
          )}
          {pane === "Runs" && <Runs runs={runs} />}
        </section>
      </main>
      <aside class="said" aria-label="The last change">
        <Notice>{lost}</Notice>
        {(problem || (workflow.latest.length > 0 && dismissed !== workflow.version)) && (
          <div class="card">
            <Notice tone={problem ? "bad" : "accent"}>
              {problem ?? <Changes of={workflow.latest} most={4} />}
            </Notice>
            <Button small onClick={dismiss}>
              Close
            </Button>
          </div>
        )}
      </aside>
      {dialog}
    </StudioContext.Provider>
  );
}

function Saving({ unsaved, version, revision, studio }: WorkflowView & { studio: Studio }) {
  return (
    <Dialog
      title={`What changes from revision ${revision}`}
      confirm="Save"
      onSubmit={() => send({ type: "save", version })}
      onClose={() => studio.open(undefined)}
    >
      {/* It takes the focus as the dialog opens, so that a key that is still held discards nothing. */}
      <div tabIndex={-1}>
        <Changes of={unsaved} />
      </div>
      <div>
        <Button
          small
          kind="danger"
          onClick={() => {
            studio.open(undefined);
            studio.act({ type: "reload" });
          }}
        >
          Discard all of this
        </Button>
      </div>
    </Dialog>
  );
}
