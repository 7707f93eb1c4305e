import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import type { Surface } from "@flow/ir";
import { WebSocketServer } from "ws";

/** What a worker of any kind does when it is told to. */
const WORKER = `
  const socket = new WebSocket("ws://" + new URL(location.origin).host + "/socket");
  const open = new Promise((resolve) => (socket.onopen = resolve));
  const obey = async ({ data }) => {
    if (data.beat) setInterval(() => (socket.send('{"type":"beat"}'), fetch("/beat", { method: "POST" })), 50);
    else if (data.frame) (await open, socket.send(data.frame));
    else fetch(location.origin + "/save", { method: "POST", body: data }).catch(() => {});
  };
  onmessage = obey;
  self.onconnect = ({ ports }) => (ports[0].onmessage = obey);`;

const SERVICE_WORKER = `${WORKER}
  oninstall = () => skipWaiting();
  onactivate = (event) => event.waitUntil(clients.claim());
  onfetch = (event) => {
    const { request } = event;
    if (!request.url.endsWith("?queued")) return event.respondWith(fetch(request));
    event.respondWith(request.text().then((body) => {
      setTimeout(() => fetch(request.url, { method: "POST", body }).catch(() => {}), 50);
      return new Response("", { status: 202 });
    }));
  };`;

const NO_ICON = "<link rel=icon href=data:,>";

/** A site whose one page has a field, and a button that runs the script in its address. */
export async function startSite() {
  /** The bodies and frames that have arrived. */
  const saved: string[] = [];
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://site");
    const send = (type: string, body: string) => response.writeHead(200, { "content-type": type }).end(body);
    if (pathname === "/save") {
      saved.push(await text(request));
      if (searchParams.has("redirect")) return response.writeHead(303, { location: "/done" }).end();
      if (searchParams.has("error")) return send("application/json", '{"error":"Locked"}');
      if (searchParams.has("never")) return;
    }
    if (pathname.endsWith(".js"))
      return send("text/javascript", pathname === "/sw.js" ? SERVICE_WORKER : WORKER);
    if (pathname !== "/") return send("text/html", `${NO_ICON}<p>Done`);
    return send(
      "text/html",
      `${NO_ICON}<form method=post action=/save><input name=note aria-label=Note value=hello></form><button>Go</button><script>
        const form = document.forms[0], body = () => JSON.stringify({ note: form.note.value });
        const post = (url, more) => fetch(url, { method: "POST", body: body(), ...more }).catch(() => {});
        const connect = () => new Promise((resolve) => {
          const socket = new WebSocket("ws://" + location.host + "/socket");
          socket.onopen = () => resolve(socket);
        });
        const serve = async () => {
          navigator.serviceWorker.register("/sw.js");
          while (!navigator.serviceWorker.controller) await new Promise((resolve) => setTimeout(resolve, 10));
          return navigator.serviceWorker.controller;
        };
        window.ready = (async () => {
          const it = await (${searchParams.get("setup") || "0"});
          document.querySelector("button").onclick = () => { ${searchParams.get("click") ?? ""} };
        })();
      </script>`,
    );
  });
  const sockets = new WebSocketServer({ server });
  sockets.on("connection", (socket) => socket.on("message", (data) => saved.push(String(data))));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const address = server.address();
  const origin = `http://127.0.0.1:${typeof address === "object" && address?.port}`;
  return {
    saved,
    origin,
    url: (click: string, setup = "") => `${origin}/?${new URLSearchParams({ click, setup })}`,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      server.close();
    },
  };
}

export async function clickButton(surface: Surface, write = false): Promise<void> {
  const [button] = await surface.find({ window: 0, role: "button" });
  const result = await surface.act(
    { kind: "click", ref: button?.ref ?? "" },
    { window: 0, timeoutMs: 5000, write },
  );
  if (result.outcome !== "done") throw new Error(result.detail);
}
