export type { ServiceOptions } from "./options";
export { startService } from "./service";
export type { ServiceSettings } from "./settings";
