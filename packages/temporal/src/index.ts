export { createActivities } from "./activities";
export type { RowReader } from "./plan";
export { batchResults } from "./results";
export { connectToWorkers } from "./served";
export { runWorker, runWorkerAt } from "./worker";
