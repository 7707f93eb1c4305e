export { flowBatch } from "./batch";
export { flowPagedBatch, flowResultPage } from "./paged-batch";
export {
  type BatchInput,
  type BatchRowResult,
  type BatchSummary,
  batchProgress,
  type PagedBatchInput,
  type RunEnding,
  type RunInput,
  resolveSignal,
  runEnding,
} from "./protocol";
export { flowRun } from "./run";
export { flowTurns } from "./turns";
