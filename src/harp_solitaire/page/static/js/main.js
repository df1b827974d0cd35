// The entry script of a page that a server serves.

import { storeSite } from "./offline.js";
import { serverHost } from "./server-host.js";
import { startPage } from "./start.js";

void startPage(serverHost).then(storeSite);
