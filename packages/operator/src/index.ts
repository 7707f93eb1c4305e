export { type Operator, openOperator } from "./operator";
export { type SharedScreen, shareScreen } from "./share";
