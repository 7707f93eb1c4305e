import { Button, Facts } from "@flow/ui/parts";
import type { ComponentChildren } from "preact";
import { FormButtons, paramForms } from "./forms";
import { useStudio } from "./studio-context";

function Card({
  title,
  none,
  children,
}: {
  title: string;
  none?: string | false;
  children: ComponentChildren;
}) {
  return (
    <div class="card stack">
      <h2>{title}</h2>
      {none ? <p class="quiet">{none}</p> : children}
    </div>
  );
}

export function Overview() {
  const { workflow, act } = useStudio();
  const { keys, params, outputs, writes, others } = workflow;
  return (
    <>
      <Card title="Which record" none={keys.length === 0 && "It picks no record from a list."}>
        <Facts of={keys} />
      </Card>
      <Card
        title="Parameters"
        none={
          params.length === 0 &&
          'Every run enters the same values. Open a step, and choose "Make a parameter".'
        }
      >
        <ul class="rows">
          {params.map((param) => (
            <li key={param.name}>
              <span>
                <b>{param.name}</b> <span class="quiet">{param.words}</span>
              </span>
              <span class="actions">
                {!param.isList && (
                  <Button
                    small
                    aria-label={`${param.isRequired ? "Make optional" : "Require"}: ${param.name}`}
                    onClick={() =>
                      act({
                        type: "edit",
                        edit: { kind: param.isRequired ? "optional" : "required", param: param.name },
                      })
                    }
                  >
                    {param.isRequired ? "Make optional" : "Require"}
                  </Button>
                )}
                <FormButtons forms={paramForms(param)} about={param.name} />
              </span>
            </li>
          ))}
        </ul>
      </Card>
      {outputs.length > 0 && (
        <Card title="Outputs">
          <ul class="rows">
            {outputs.map(({ label, value }) => (
              <li key={label}>
                <span>
                  <b>{label}</b> <span class="quiet">{value}</span>
                </span>
                <Button
                  small
                  aria-label={`Remove the output ${label}`}
                  onClick={() => act({ type: "edit", edit: { kind: "no-output", name: label } })}
                >
                  Remove
                </Button>
              </li>
            ))}
          </ul>
        </Card>
      )}
      <Card title="Writes" none={writes.length === 0 && "It writes nothing."}>
        {writes.map(({ step, words, contract }) => (
          <div key={step}>
            <h3>
              <span class="id">{step}</span> {words}
            </h3>
            <ul class="contract">
              {(contract.length > 0
                ? contract
                : ["It has no contract, so only the screen says that it landed."]
              ).map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </div>
        ))}
      </Card>
      {others.length > 0 && (
        <Card title="Formulas, outcomes and rules">
          {others.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </Card>
      )}
    </>
  );
}
