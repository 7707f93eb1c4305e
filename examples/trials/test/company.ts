import { once } from "node:events";
import { request } from "node:http";
import { createServer } from "node:https";
import { Server as ProxyServer } from "proxy-chain";
import { generate } from "selfsigned";

export const CREDENTIALS = {
  proxy: "pr0xy/p@ss:1",
  basic: "bäsic#p@ss:2",
  header: "gateway-key-3456",
  key: "key-phrase-4",
};

async function issue(name, extensions, ca, passphrase) {
  const options = { keyType: "ec", algorithm: "sha256", extensions, ca, passphrase };
  const made = await generate([{ name: "commonName", value: name }], options);
  return { cert: made.cert, key: made.private };
}

export const newAuthority = () =>
  issue("Company CA", [{ name: "basicConstraints", cA: true, critical: true }]);

/**
 * An application behind TLS from a private authority, which demands a client certificate, basic authentication and a
 * header, and takes only what came through a proxy that has a password. `/api/notes` is an empty list.
 */
export async function startCompany(target) {
  const ca = await newAuthority();
  const own = await issue(
    "app",
    [{ name: "subjectAltName", altNames: [{ type: 2, value: "localhost" }] }],
    ca,
  );
  const client = await issue("robot", [{ name: "extKeyUsage", clientAuth: true }], ca, CREDENTIALS.key);
  const seen = [];
  const server = createServer({ ...own, ca: ca.cert, requestCert: true }, (incoming, response) => {
    const { method, url, headers } = incoming;
    if (headers.authorization !== `Basic ${Buffer.from(`robot:${CREDENTIALS.basic}`).toString("base64")}`)
      return response.writeHead(401, { "www-authenticate": 'Basic realm="app"' }).end();
    if (headers["x-gateway-key"] !== CREDENTIALS.header) return response.writeHead(403).end();
    seen.push({ method, url, language: headers["accept-language"] });
    if (url === "/api/notes") return response.end("[]");
    incoming.pipe(
      request(new URL(url, target), { method, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      ),
    );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();

  const counts = { connections: 0, tunnels: 0 };
  server.on("connection", () => counts.connections++);
  const proxy = new ProxyServer({
    port: 0,
    host: "127.0.0.1",
    prepareRequestFunction({ username, password, port: wanted }) {
      const isRefused = username !== "svc" || password !== CREDENTIALS.proxy || wanted !== port;
      if (!isRefused) counts.tunnels++;
      return { requestAuthentication: isRefused, ipFamily: 4 };
    },
  });
  await proxy.listen();
  return {
    ...{
      url: `https://localhost:${port}`,
      proxy: `http://127.0.0.1:${proxy.port}`,
      ca,
      client,
      seen,
      counts,
    },
    close: () => proxy.close(true).then(() => server.close().closeAllConnections()),
  };
}
