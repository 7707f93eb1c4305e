export function range(root, set) {
  root.innerHTML =
    '<label>Pain score <input type="range" min="0" max="10" value="5" style="width: 300px"></label>';
  set("5");
  root.querySelector("input").oninput = (event) => set(event.target.value);
}
