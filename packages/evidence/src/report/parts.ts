import { html, type Markup } from "./html";

export type Content = Markup | string | number | false | undefined | readonly Content[];

export type Tone = "good" | "plain" | "info" | "warn" | "bad";

export const badge = (tone: Tone, text: string) => html`<span class="badge ${tone}">${text}</span>`;

export const section = (id: string, title: string, content: Content) =>
  html`<section id="${id}"><h2>${title}</h2>${content}</section>`;

/** Terms with their values. A term without a value is left out. */
export function facts(pairs: readonly (readonly [term: string, value: Content])[]): Content {
  const given = pairs.filter(([, value]) => value !== undefined && value !== false);
  return (
    given.length > 0 &&
    html`<dl>${given.map(([term, value]) => html`<dt>${term}</dt><dd>${value}</dd>`)}</dl>`
  );
}

/** On a narrow screen each row becomes a block, with the heads beside its cells. */
export function table(heads: readonly string[], rows: readonly (readonly Content[])[]): Content {
  const row = (cells: readonly Content[]) =>
    html`<tr>${cells.map((cell, at) => html`<td data-head="${heads[at]}"><span>${cell}</span></td>`)}</tr>`;
  const head = heads.map((text) => html`<th scope="col">${text}</th>`);
  return (
    rows.length > 0 && html`<table><thead><tr>${head}</tr></thead><tbody>${rows.map(row)}</tbody></table>`
  );
}

export const note = (tone: Tone, title: string, content?: Content) =>
  html`<div class="note ${tone}"><p class="note-title">${title}</p>${content}</div>`;

export const quiet = (text: Content) => html`<span class="quiet">${text}</span>`;

export const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const sentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

export const moment = (iso: string) => `${iso.slice(0, 10)} ${iso.slice(11, 19)} UTC`;
