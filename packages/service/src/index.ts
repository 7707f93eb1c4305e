export type { ServiceOptions } from "./options";
export { type Service, startService } from "./service";
export type { ServiceSettings } from "./settings";
