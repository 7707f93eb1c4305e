import "vuetify/styles";
import { createApp, h } from "vue";
import { createVuetify } from "vuetify";
import { VSelect } from "vuetify/components/VSelect";
import { CITIES } from "./data";

export function select(root, set) {
  createApp(() => h(VSelect, { label: "City", items: CITIES, "onUpdate:modelValue": set }))
    .use(createVuetify())
    .mount(root);
}
