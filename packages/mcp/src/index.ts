export { serveMcp } from "./serve";
export type { McpOptions } from "./tool";
