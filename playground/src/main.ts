import { run } from "./shell/app";
import { sawView } from "./views/saw";
import { stormView } from "./views/storm";

void run([sawView, stormView]);
