import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { reword, rewordPage, type Wording } from "./wording";

interface App {
  url: string;
  close(): Promise<void>;
}

function rewordBody(body: string, type: string, wording: Wording): string {
  if (type.includes("html")) return rewordPage(body, wording);
  // The messages of an answer or a script.
  return type.includes("css") ? body : body.replace(/(?<=")Sav(ed|ing)\b/g, (it) => reword(it, wording));
}

/** The application behind a proxy that rewords it. With no wording, it stays as it is. */
export async function reworded<Started extends App>(app: Started, wording?: Wording): Promise<Started> {
  if (!wording) return app;
  const server = createServer((asked, answer) => {
    const { method, headers } = asked;
    const forwarded = request(new URL(asked.url ?? "/", app.url), { method, headers }, async (got) => {
      const body = rewordBody(await text(got), got.headers["content-type"] ?? "", wording);
      const { "content-length": _, ...kept } = got.headers;
      answer.writeHead(got.statusCode ?? 502, kept).end(body);
    });
    asked.pipe(forwarded.on("error", () => answer.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address: AddressInfo | string | null = server.address();
  return {
    ...app,
    url: `http://127.0.0.1:${typeof address === "object" ? address?.port : ""}`,
    close() {
      server.close().closeAllConnections();
      return app.close();
    },
  };
}
