import AutoNumeric from "autonumeric";
import IMask from "imask";

function amountIn(root) {
  root.innerHTML = "<label>Amount <input></label>";
  return root.querySelector("input");
}

export function imask(root, set) {
  const mask = IMask(amountIn(root), {
    mask: Number,
    radix: ".",
    thousandsSeparator: ",",
    padFractionalZeros: true,
  });
  mask.on("accept", () => set(mask.typedValue.toFixed(2)));
}

export function autonumeric(root, set) {
  const input = amountIn(root);
  const field = new AutoNumeric(input, { currencySymbol: "$" });
  input.addEventListener("autoNumeric:rawValueModified", () => set(field.getNumber()?.toFixed(2)));
}
