import type { Hand } from "./hands";

export interface WidgetCase {
  name: string;
  /** The module in `widgets/forms`, and its export. */
  form: [file: string, name: string];
  demonstrate(hand: Hand): Promise<unknown>;
  demonstrated: Record<string, string>;
  /** What the replay is asked for. The form must store these values, with spaces between them. */
  asked: Record<string, string>;
}

type Task = Omit<WidgetCase, "name" | "form">;

const shown = ({ page }: Hand, text: string, within = "body") =>
  page.locator(within).getByText(text, { exact: true }).filter({ visible: true }).last();

const choose = (opener: string, first = "Cork", other = "Ghent"): Task => ({
  async demonstrate(hand) {
    await hand.click(hand.page.locator(opener));
    await hand.click(shown(hand, first));
  },
  demonstrated: { value: first },
  asked: { value: other },
});

const search = (opener: string): Task => ({
  async demonstrate(hand) {
    await hand.click(hand.page.locator(opener));
    await hand.type("Cleo Br");
    await hand.click(shown(hand, "Cleo Brandt"));
  },
  demonstrated: { value: "Cleo Brandt" },
  asked: { value: "Hugo Novak" },
});

const enter = (field: string, typed: string, first: string, other: string): Task => ({
  async demonstrate(hand) {
    await hand.click(hand.page.locator(field).first());
    await hand.type(typed);
  },
  demonstrated: { value: first },
  asked: { value: other },
});

const slide = (track: string, thumb?: string): Task => ({
  demonstrate: (hand) =>
    thumb
      ? hand.drag(hand.page.locator(thumb), hand.page.locator(track), 0.7)
      : hand.click(hand.page.locator(track), { share: 0.7 }),
  demonstrated: { value: "7" },
  asked: { value: "2" },
});

const editCell = (number: string): Task => ({
  async demonstrate(hand) {
    await hand.click(hand.page.locator('[row-index="2"] [col-id=limit]'), { clickCount: 2 });
    await hand.type("450");
    await hand.page.keyboard.press("Enter");
  },
  demonstrated: { number: "C-1002", limit: "450" },
  asked: { number, limit: "725" },
});

const pickDate = (next: string, day: string, first: string, other: string): Task => ({
  async demonstrate(hand) {
    for (const control of ["#form input", next, day]) await hand.click(hand.page.locator(control).first());
  },
  demonstrated: { value: first },
  asked: { value: other },
});

const dragCard: Task = {
  demonstrate: (hand) => hand.drag(shown(hand, "Ben Abbot"), hand.page.locator("#ward")),
  demonstrated: { value: "Ben Abbot" },
  asked: { value: "Dev Abbot" },
};

const amount = enter("#form input", "4310.25", "4310.25", "12875.50");

const pickToday: Task = {
  async demonstrate(hand) {
    for (const control of ["#form input", "td[title$='-14']"])
      await hand.click(hand.page.locator(control).first());
  },
  demonstrated: { value: `${new Date().toISOString().slice(0, 8)}14` },
  asked: { value: "2025-11-03" },
};

const TASKS: [name: string, file: string, form: string, task: Task][] = [
  ["range, clicked", "native.js", "range", slide("#form input")],
  ["range, dragged", "native.js", "range", slide("#form input", "#form input")],
  ["MUI Select", "mui.jsx", "select", choose("[role=combobox]")],
  ["MUI Autocomplete", "mui.jsx", "autocomplete", search("[role=combobox]")],
  ["MUI Slider", "mui.jsx", "slider", slide(".MuiSlider-root")],
  ["MUI date field", "mui.jsx", "date", enter("[role=spinbutton]", "04142027", "2027-04-14", "2025-11-03")],
  ["Radix Select", "radix.jsx", "select", choose("[role=combobox]")],
  ["Radix Slider", "radix.jsx", "slider", slide("#track", "[role=slider]")],
  ["AG Grid, near", "ag-grid.js", "plain", editCell("C-1005")],
  ["AG Grid, far", "ag-grid.js", "plain", editCell("C-1120")],
  ["AG Grid, pinned", "ag-grid.js", "pinned", editCell("C-1120")],
  ["Ant Design Select", "antd.jsx", "select", choose(".ant-select", "Cleo Abbot", "Hugo Novak")],
  ["Ant Design DatePicker", "antd.jsx", "date", pickToday],
  ["React Select", "react-select.jsx", "select", search("[class*=control]")],
  ["Headless UI Listbox", "headless.jsx", "select", choose("#form button")],
  [
    "flatpickr",
    "flatpickr.js",
    "date",
    pickDate(".flatpickr-next-month", '[aria-label="April 14, 2027"]', "2027-04-14", "2026-11-03"),
  ],
  ["Select2", "jquery.js", "select2", search(".select2-selection--single")],
  ["jQuery UI drag", "jquery.js", "drag", dragCard],
  [
    "jQuery UI Datepicker",
    "jquery.js",
    "date",
    pickDate(".ui-datepicker-next", '[data-date="14"]', "04/14/2027", "11/03/2026"),
  ],
  ["imask", "masks.js", "imask", amount],
  ["AutoNumeric", "masks.js", "autonumeric", amount],
  ["Element Plus Select", "element-plus.js", "select", choose(".el-select")],
  ["Vuetify Select", "vuetify.js", "select", choose(".v-field")],
  ["Angular Material Select", "angular.js", "select", choose("mat-select")],
  ["Shoelace Select", "shoelace.js", "select", choose("sl-select [part=combobox]")],
  [
    "Shoelace Input",
    "shoelace.js",
    "input",
    enter("sl-input input", "Cleo Brandt", "Cleo Brandt", "Hugo Novak"),
  ],
  ["Tom Select", "plain-selects.js", "tomSelect", choose(".ts-control")],
  ["Choices", "plain-selects.js", "choices", choose(".choices")],
];

export const CASES = TASKS.map(
  ([name, file, form, task]): WidgetCase => ({ name, form: [file, form], ...task }),
);
