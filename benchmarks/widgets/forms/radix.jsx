import * as Select from "@radix-ui/react-select";
import * as Slider from "@radix-ui/react-slider";
import { CITIES } from "./data";
import { mount } from "./react";

export const select = mount((set) => (
  <Select.Root onValueChange={set}>
    <Select.Trigger aria-label="City">
      <Select.Value placeholder="Choose" />
    </Select.Trigger>
    <Select.Portal>
      <Select.Content position="popper" style={{ background: "white", border: "1px solid" }}>
        <Select.Viewport>
          {CITIES.map((city) => (
            <Select.Item key={city} value={city} style={{ padding: 6 }}>
              <Select.ItemText>{city}</Select.ItemText>
            </Select.Item>
          ))}
        </Select.Viewport>
      </Select.Content>
    </Select.Portal>
  </Select.Root>
));

export const slider = mount((set) => (
  <Slider.Root
    id="track"
    defaultValue={[5]}
    max={10}
    onValueChange={([value]) => set(String(value))}
    style={{ position: "relative", display: "flex", width: 300, height: 20, background: "#ccc" }}
  >
    <Slider.Thumb
      aria-label="Pain score"
      style={{ display: "block", width: 20, height: 20, background: "navy" }}
    />
  </Slider.Root>
));
