import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/**
 * Serves pages on loopback. `respond` gets the URL and, for a POST, the form's fields.
 * It gives HTML, `{ status, html }` or `{ redirect }`. Every POST is also kept in `posts`.
 */
export async function serve(respond) {
  const posts = [];
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, "http://127.0.0.1");
    const form =
      request.method === "POST" ? Object.fromEntries(new URLSearchParams(await text(request))) : undefined;
    if (form) posts.push({ path: url.pathname, ...form });
    const answer = url.pathname === "/favicon.ico" ? "" : await respond(url, form);
    if (answer.redirect) response.writeHead(303, { location: answer.redirect }).end();
    else
      response
        .writeHead(answer.status ?? 200, { "content-type": "text/html; charset=utf-8" })
        .end(answer.html ?? answer);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    posts,
    close: () => server.close().closeAllConnections(),
  };
}

export const each = (items, render) => items.map(render).join("");
