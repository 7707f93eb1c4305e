export const CITIES = ["Aachen", "Bergen", "Cork", "Delft", "Evora", "Fulda", "Ghent", "Hull"];

const GIVEN = ["Ada", "Ben", "Cleo", "Dev", "Eva", "Finn", "Gita", "Hugo", "Ines", "Jon"];
const FAMILY =
  "Abbot Brandt Costa Dubois Eklund Farrow Grant Haas Ito Jansen Kovac Lund Moreau Novak Olsen".split(" ");
export const PEOPLE = FAMILY.flatMap((family) => GIVEN.map((given) => `${given} ${family}`));

export const optionsOf = (labels) => labels.map((label) => ({ label, value: label }));

export const selectOf = (id, title, labels, more = "") =>
  `<p><label for="${id}">${title}</label> <select id="${id}" style="width: 240px" ${more}>
  <option value=""></option>${labels.map((it) => `<option>${it}</option>`).join("")}</select></p>`;
