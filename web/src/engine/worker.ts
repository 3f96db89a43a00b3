import { expose } from "comlink";
import { bindings } from "./bindings.ts";

expose(bindings);
