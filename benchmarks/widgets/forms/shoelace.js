import "@shoelace-style/shoelace/dist/themes/light.css";
import "@shoelace-style/shoelace/dist/components/input/input.js";
import "@shoelace-style/shoelace/dist/components/option/option.js";
import "@shoelace-style/shoelace/dist/components/select/select.js";
import { CITIES } from "./data";

const formOf = (html) => (root, set) => {
  root.innerHTML = html;
  root.addEventListener("sl-input", (event) => set(event.target.value));
};

export const input = formOf('<sl-input label="Owner"></sl-input>');
export const select = formOf(
  `<sl-select label="City">${CITIES.map((it) => `<sl-option value="${it}">${it}</sl-option>`).join("")}</sl-select>`,
);
