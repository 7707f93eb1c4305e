import "choices.js/public/assets/styles/choices.css";
import "tom-select/dist/css/tom-select.css";
import Choices from "choices.js";
import TomSelect from "tom-select";
import { CITIES, selectOf } from "./data";

const formOf = (Widget) => (root, set) => {
  root.innerHTML = selectOf("city", "City", CITIES);
  const select = root.querySelector("select");
  select.addEventListener("change", () => set(select.value));
  new Widget(select);
};

export const tomSelect = formOf(TomSelect);
export const choices = formOf(Choices);
