export { Channel } from "./address";
export { Appearance, Block, Field, View } from "./appearance";
export { type Instruction, Outcome, Rule, stepsOf, When } from "./control";
export { describeStep } from "./describe";
export { Cell, Contract, EffectVerdict, Noise, Row, Scope, TableInfo } from "./effects";
export { RunEvent } from "./events";
export { asFormat1, currentFormat } from "./format-1/migrate";
export type { ChangeWatcher, Oracle, RowFilter, StoreView } from "./oracle";
export { OutputValue } from "./output";
export { applyOverride, Override, OverrideError, withPatches } from "./override";
export { Param } from "./param";
export { FormatError, parseOverride, parseRecording, parseWorkflow } from "./parse";
export { applyPatch, Patch, PatchError } from "./patch";
export type {
  Camera,
  Capture,
  Clock,
  Escalation,
  EventSink,
  Journal,
  Progress,
  Secrets,
  Takeover,
} from "./ports";
export { Reading } from "./reading";
export { Recording } from "./recording";
export {
  type FinishedResult,
  type OutcomeResult,
  RunResult,
  StepReport,
  Stop,
  type StoppedResult,
  StopReason,
  WriteIntent,
  WriteReport,
} from "./result";
export type { Footage, Screen, ScreenPoint, Screenshot } from "./screen";
export {
  Check,
  type CheckStep,
  type ClickStep,
  type DragStep,
  type FillStep,
  type HistoryStep,
  type HoverStep,
  type NavigateStep,
  type PickDateStep,
  type PressStep,
  type ReadStep,
  type RequestStep,
  type SelectStep,
  Step,
  type UploadStep,
} from "./step";
export type {
  Action,
  Activity,
  ActOptions,
  ActResult,
  Candidate,
  ControlState,
  Dialog,
  LiveRequest,
  Query,
  Surface,
} from "./surface";
export { Key, Target } from "./target";
export { type Bindings, Template } from "./template";
export { everyStep, Workflow } from "./workflow";
