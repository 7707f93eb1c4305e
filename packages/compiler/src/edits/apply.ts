import { applyPatch, type Workflow } from "@flow/ir";
import { mapSteps } from "@flow/ir/internal";
import { z } from "zod";
import { CompileError } from "../error";
import { withDefault, withOptional, withRequired } from "../optional";
import { teachRisks } from "../teach-risks";
import { addCheck, addOutput, removeCheck, removeOutput } from "./checks";
import { deleteSteps } from "./delete";
import { moveStep } from "./move";
import { stepOf } from "./places";
import { Edit } from "./schema";
import { renameParam, withFixed, withParam, withUnique } from "./values";
import { withVarying } from "./varying";
import { remade } from "./whole";
import { unwrap, withCondition, withLoop } from "./wrap";

/**
 * The workflow after one edit, with its checks, held entries, subjects, parameters and contracts brought along.
 * The revision stays. An edit that cannot be made throws a `CompileError` that says why.
 */
export function applyEdit(workflow: Workflow, given: Edit): Workflow {
  const { data: edit, error } = Edit.safeParse(given);
  if (error) throw new CompileError(`That is no edit:\n${z.prettifyError(error)}`);
  return remade(workflow, () => edited(workflow, edit));
}

function edited(workflow: Workflow, edit: Edit): Workflow {
  switch (edit.kind) {
    case "delete":
      return deleteSteps(workflow, [...new Set(edit.steps)]);
    case "move":
      return moveStep(workflow, edit);
    case "param":
      return withParam(workflow, edit);
    case "fixed":
      return withFixed(workflow, edit);
    case "rename":
      return renameParam(workflow, edit);
    case "optional":
      return withOptional(workflow, edit.param);
    case "required":
      return withRequired(workflow, edit.param);
    case "default":
      return withDefault(workflow, edit.param, edit.value);
    case "unique":
      return withUnique(workflow, edit.param);
    case "risk": {
      const { revision, provenance } = workflow;
      return { ...teachRisks(workflow, { [edit.step]: edit.risk }), revision, provenance };
    }
    case "timeout": {
      const { id } = stepOf(workflow, edit.step);
      return mapSteps(workflow, (step) =>
        step.id === id ? { ...step, timeoutSeconds: edit.seconds } : step,
      );
    }
    case "varies":
      return withVarying(workflow, edit);
    case "check":
      return addCheck(workflow, edit);
    case "uncheck":
      return removeCheck(workflow, edit);
    case "output":
      return addOutput(workflow, edit);
    case "no-output":
      return removeOutput(workflow, edit.name);
    case "when":
      return withCondition(workflow, edit);
    case "loop":
      return withLoop(workflow, edit);
    case "unwrap":
      return unwrap(workflow, edit.step);
    case "heal":
      return edit.patches.reduce(applyPatch, workflow);
  }
}
