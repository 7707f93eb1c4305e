export { type ActivityOptions, createActivities } from "./activities";
export type { RowReader } from "./plan";
export { batchResults } from "./results";
export { connectToWorkers, type TemporalAddress } from "./served";
export { type FlowWorkerOptions, runWorker, runWorkerAt } from "./worker";
