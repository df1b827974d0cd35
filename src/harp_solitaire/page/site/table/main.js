// Starts the page of a static site. The order matters: the table asks its host at once.

import "./device.js";
import "./exporting.js";
import "./progress.js";
import "./updates.js";
import "../../static/js/main.js";
