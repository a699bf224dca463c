import { run } from "./shell/app";
import { sawView } from "./views/saw";
import { spritesView } from "./views/sprites";
import { stormView } from "./views/storm";
import { terrainView } from "./views/terrain";

void run([sawView, spritesView, terrainView, stormView]);
