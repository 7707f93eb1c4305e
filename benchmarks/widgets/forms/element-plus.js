import "element-plus/dist/index.css";
import { ElFormItem, ElOption, ElSelect } from "element-plus";
import { createApp, h, ref, watch } from "vue";
import { CITIES } from "./data";

export function select(root, set) {
  const city = ref("");
  watch(city, set);
  const model = () => ({
    modelValue: city.value,
    "onUpdate:modelValue": (it) => Object.assign(city, { value: it }),
  });
  const options = () => CITIES.map((it) => h(ElOption, { label: it, value: it }));
  createApp(() => h(ElFormItem, { label: "City" }, () => h(ElSelect, model(), options))).mount(root);
}
