import { execFileSync } from "node:child_process";
import { constants, createSecureServer } from "node:http2";
import type { Socket } from "node:net";
import { text } from "node:stream/consumers";

const SELF_SIGNED = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost";

/**
 * A site that prefers HTTP/2. It stores each save, and with `?stream` or `?connection` then resets that
 * in place of its first answer. Its page has a button that runs the script in its address.
 */
export async function startBreakingSite() {
  const saved: string[] = [];
  const pem = execFileSync("openssl", [...SELF_SIGNED.split(" "), "-keyout", "-"], { stdio: "pipe" });
  const sockets = new Map<number | undefined, Socket>();
  const server = createSecureServer({ key: pem, cert: pem, allowHTTP1: true }, async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, "https://site");
    for (const what of ["origin", "headers"]) response.setHeader(`access-control-allow-${what}`, "*");
    if (request.method === "POST" && pathname === "/save" && saved.push(await text(request)) === 1) {
      if (searchParams.has("stream") && request.httpVersion === "2.0")
        return request.stream.on("error", () => {}).close(constants.NGHTTP2_REFUSED_STREAM);
      if (searchParams.has("stream") || searchParams.has("connection"))
        return sockets.get(request.socket.remotePort)?.resetAndDestroy();
    }
    response.setHeader("content-type", "text/html");
    return response.end(`<link rel=icon href=data:,><form method=post><input name=note value=hello>
      <button onclick="${searchParams.get("click")}">Go</button></form><script>
      const post = (url, headers) => fetch(url, { method: "POST", body: "note=hello", headers }).catch(() => {});
      </script>`);
  });
  server.on("connection", (socket: Socket) => sockets.set(socket.remotePort, socket));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const address = server.address();
  const origin = `https://127.0.0.1:${typeof address === "object" && address?.port}`;
  return {
    saved,
    url: (click: string) => `${origin}/?${new URLSearchParams({ click })}`,
    close() {
      for (const socket of sockets.values()) socket.destroy();
      server.close();
    },
  };
}
