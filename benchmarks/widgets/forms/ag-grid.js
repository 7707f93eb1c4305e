import { AllCommunityModule, createGrid, ModuleRegistry } from "ag-grid-community";
import { CITIES, PEOPLE } from "./data";

ModuleRegistry.registerModules([AllCommunityModule]);

const gridWith = (pinned) => (root, set) => {
  root.style.height = "380px";
  createGrid(root, {
    columnDefs: [
      { field: "number", pinned },
      { field: "name", pinned },
      { field: "city" },
      { field: "limit", editable: true },
    ],
    rowData: PEOPLE.map((name, at) => ({
      number: `C-${1000 + at}`,
      name,
      city: CITIES[at % 8],
      limit: String(10 + (at % 7)),
    })),
    stopEditingWhenCellsLoseFocus: true,
    onCellValueChanged: ({ data }) => set(`${data.number} ${data.limit}`),
  });
};

export const plain = gridWith(undefined);
export const pinned = gridWith("left");
