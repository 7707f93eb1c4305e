import { fieldsOf, parseBody } from "./fields";

/** Whether the request holds this text, in any of the ways in which forms and scripts encode it. */
export function carries(url: string, body: string, text: string): boolean {
  if (text === "") return false;
  if (body === text) return true;
  const values = [...new URL(url).searchParams.values(), ...new URLSearchParams(body).values()];
  const lines = text.replace(/\r?\n/g, "\r\n");
  return (
    values.includes(lines) ||
    body.includes(JSON.stringify(text)) ||
    body.includes(`\r\n\r\n${lines}\r\n`) ||
    (text.length > 3 && body.includes(text)) ||
    fieldsOf(parseBody(body)).some((field) => field.text && field.value === text)
  );
}
