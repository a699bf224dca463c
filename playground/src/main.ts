import { run } from "./shell/app";

void run([]);
