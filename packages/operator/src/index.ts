export { type Operator, type OperatorOptions, openOperator } from "./operator";
export { type SharedScreen, shareScreen } from "./share";
