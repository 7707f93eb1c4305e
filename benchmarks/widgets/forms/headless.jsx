import { Field, Label, Listbox, ListboxButton, ListboxOption, ListboxOptions } from "@headlessui/react";
import { CITIES } from "./data";
import { mount } from "./react";

export const select = mount((set) => (
  <Field>
    <Label>City</Label>
    <Listbox defaultValue="Aachen" onChange={set}>
      <ListboxButton>{({ value }) => value}</ListboxButton>
      <ListboxOptions anchor="bottom" style={{ background: "white", border: "1px solid" }}>
        {CITIES.map((city) => (
          <ListboxOption key={city} value={city} style={{ padding: 6 }}>
            {city}
          </ListboxOption>
        ))}
      </ListboxOptions>
    </Listbox>
  </Field>
));
