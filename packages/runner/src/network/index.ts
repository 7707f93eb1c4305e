export { fetchThrough } from "./fetch";
export { readNetwork } from "./read";
export { NetworkSettings, reveal, Secret } from "./settings";
