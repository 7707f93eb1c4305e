import { mount } from "@flow/ui/parts";
import { h } from "preact";
import { App } from "./app";

mount(h(App, {}));
