import { mount } from "@flow/ui/parts";
import { h } from "preact";
import { Console } from "./console";

mount(h(Console, {}));
