export { foreignRefusal, isToken, tokenIn } from "./guard";
export { type LocalServer, listenLocally } from "./listen";
export { type PageSource, pageRoute } from "./page";
