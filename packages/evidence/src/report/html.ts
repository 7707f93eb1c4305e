import { html as tag } from "hono/html";

type Escaped = string & { isEscaped: true };

/** What `html` gives. A plain string that is put into it is escaped. */
export type Markup = Escaped | Promise<Escaped>;

// The type is spelled out, since hono is built in and a user has none of its declarations.
export const html: (strings: TemplateStringsArray, ...values: unknown[]) => Markup = tag;
