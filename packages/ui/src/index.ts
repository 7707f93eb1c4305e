export { foreignRefusal, isToken, tokenIn } from "./guard";
export { listenerOf, listenLocally } from "./listen";
export { pageRoute } from "./page";
