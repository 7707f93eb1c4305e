export { failureLimit } from "./breaker";
export { writeJUnit } from "./junit";
export type { BatchOptions, BatchProgress } from "./options";
export { type BatchResult, endingOf, type RowResult, type RowStatus } from "./results";
export type { BatchRow } from "./rows";
export { planBatch, runBatch } from "./run-batch";
export { renderSummary, writeSummary } from "./summary";
