import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { constants, createSecureServer } from "node:http2";
import { text } from "node:stream/consumers";
import { WebSocketServer } from "ws";

const SELF_SIGNED = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost";
const SERVICE_WORKER = `onactivate = (event) => event.waitUntil(clients.claim());
  onmessage = ({ data, source }) => fetch("/n", { method: "POST", body: data }).then(() => source.postMessage(""));`;

/** Each gives a function that saves a note, once the page is ready to. */
export const WAYS = {
  "a WebSocket": `new Promise((resolve) => {
    const socket = new WebSocket("ws://" + location.host + "/live");
    socket.onmessage = done;
    socket.onopen = () => resolve((note) => socket.send(JSON.stringify({ note })));
  })`,
  "a beacon": `(note) => navigator.sendBeacon("/n", JSON.stringify({ note })) && done()`,
  "a form for a new window": `() => (document.forms[0].submit(), done())`,
  "a service worker": `navigator.serviceWorker.register("/sw.js").then(() => navigator.serviceWorker.ready).then((it) => {
    navigator.serviceWorker.onmessage = done;
    return (note) => it.active.postMessage(JSON.stringify({ note }));
  })`,
  "GraphQL that starts with a fragment": `(note) => fetch("/n", { method: "POST", body: JSON.stringify({
    query: "fragment F on Note { id } mutation ($note: String) { n(note: $note) { ...F } }", variables: { note },
  }) }).then(done)`,
};

/**
 * An application that stores notes, from a button whose caption does not say so. With `faults.dialog` it then asks
 * about a receipt, and with `faults.reset` it resets the stream or the connection of the next note that it has stored.
 */
export async function startNotebook(way, { http2 = false } = {}) {
  const [rows, faults] = [[], {}];
  const page = () => `<title>Notebook</title><h1>Notebook</h1>
    <form method=post action=/n target=_blank><label>Note <input name=note></label></form>
    <button disabled>Go</button><p role=status></p>
    <dialog><h2>Print a receipt?</h2><button>Yes</button><button>No</button></dialog><script>
    const $ = (selector) => document.querySelector(selector);
    const done = () => ${faults.dialog ? '$("dialog").showModal()' : '$("p").textContent = "Thank you"'};
    Promise.resolve(${way}).then((save) => Object.assign($("button"), { disabled: false, onclick: () => save($("input").value) }));
    </script>`;
  async function respond(request, response) {
    const send = (type, body) => response.writeHead(200, { "content-type": type }).end(body);
    if (request.url === "/sw.js") return send("text/javascript", SERVICE_WORKER);
    if (request.method !== "POST") return send("text/html", page());
    rows.push(await text(request));
    if (!faults.reset) return send("text/html", "<h1>Thank you</h1>");
    faults.reset = false;
    if (request.stream) request.stream.on("error", () => {}).close(constants.NGHTTP2_REFUSED_STREAM);
    else request.socket.destroy();
  }
  const pem =
    http2 && execFileSync("openssl", [...SELF_SIGNED.split(" "), "-keyout", "-"], { stdio: "pipe" });
  const server = pem
    ? createSecureServer({ key: pem, cert: pem, allowHTTP1: true }, respond)
    : createServer(respond);
  new WebSocketServer({ server }).on("connection", (socket) =>
    socket.on("message", (data) => {
      rows.push(String(data));
      socket.send("");
    }),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `${http2 ? "https" : "http"}://127.0.0.1:${server.address().port}/`;
  return { url, rows, faults, close: () => void server.close() };
}
