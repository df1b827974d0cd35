// The entry script of a static site's table.

import { startPage } from "../../../page/static/js/start.js";
import { deviceHost } from "./device-host.js";
import "./exporting.js";
import "./prefetching.js";
import "./progress.js";
import "./updates.js";

void startPage(deviceHost);
