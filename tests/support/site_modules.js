// The site's modules, for a test to call. `site_modules.py` bundles this among the sources.

import { api, request } from "./page/static/js/api.js";
import { installHost } from "./page/static/js/host.js";
import { useCatalogues } from "./page/static/js/messages.js";
import saving from "./page/static/messages/en/saving.json";
import site from "./page/static/messages/en/site.json";
import { storedProfile } from "./site/js/database.js";
import { layOut } from "./site/js/table/lay-out.js";
import { askPython } from "./site/js/table/requests.js";
import { submit } from "./site/js/table/runner.js";
import { Mirror } from "./site/js/worker/mirror.js";

useCatalogues({ saving, site, terms: {} }, "en");
installHost({ send: askPython, storing: true });
window.modules = { api, request, askPython, submit, storedProfile, layOut, Mirror };
