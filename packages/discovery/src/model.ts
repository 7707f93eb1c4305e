export { DEFAULT_LIMITS, discover } from "./model/discover";
export { type Model, modelOf } from "./model/provider";
