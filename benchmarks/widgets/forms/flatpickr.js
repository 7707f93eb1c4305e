import "flatpickr/dist/flatpickr.css";
import flatpickr from "flatpickr";

export function date(root, set) {
  root.innerHTML = "<label>Due <input></label>";
  flatpickr(root.querySelector("input"), { defaultDate: "2027-03-01", onChange: (_, text) => set(text) });
}
