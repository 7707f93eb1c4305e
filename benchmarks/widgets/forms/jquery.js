import "./jquery-global";
import "jquery-ui-dist/jquery-ui.css";
import "jquery-ui-dist/jquery-ui.js";
import "select2/dist/css/select2.css";
import addSelect2 from "select2";
import { CITIES, PEOPLE, selectOf } from "./data";

const $ = window.jQuery;

export function select2(root, set) {
  addSelect2(window, $);
  root.innerHTML = selectOf("cities", "Cities", CITIES, "multiple") + selectOf("owner", "Owner", PEOPLE);
  $("select").select2();
  $("#owner").on("change", (event) => set(event.target.value));
}

export function drag(root, set) {
  const cards = PEOPLE.slice(0, 4).map(
    (name) => `<li style="cursor: move; width: 160px; padding: 8px">${name}</li>`,
  );
  root.innerHTML = `<ul>${cards.join("")}</ul><div id="ward" style="border: 1px solid; width: 240px; height: 90px">Ward</div>`;
  $("li").draggable();
  $("#ward").droppable({ drop: (_, { draggable }) => set(draggable.text()) });
}

export function date(root, set) {
  root.innerHTML = "<label>Due <input readonly></label>";
  $("input").datepicker({ defaultDate: "03/01/2027", onSelect: set });
}
