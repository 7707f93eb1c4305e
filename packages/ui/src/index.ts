export { foreignRefusal, isToken, tokenIn } from "./guard";
export { type LocalServer, listenerOf, listenLocally } from "./listen";
export { type PageSource, pageRoute } from "./page";
