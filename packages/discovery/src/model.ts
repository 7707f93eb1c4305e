export { DEFAULT_LIMITS, discover, type Limits } from "./model/discover";
export { type Model, modelOf } from "./model/provider";
