// Chooses the language, and starts its catalogues on their way. It is inline, and comes before the
// style sheet, so that they arrive with the scripts. Like the opening script, it is in ES5.

function recalled(storage) {
  try {
    return JSON.parse(window[storage].getItem("harp.language"));
  } catch (_) {
    return null;
  }
}

// The player's choice comes first, then the page that they came by, and then their browser's.
function preferredLanguage() {
  var known = JSON.parse(document.documentElement.dataset.languages);
  var wanted = [recalled("localStorage"), languageInAddress || recalled("sessionStorage")]
    .concat(navigator.languages || [])
    .join()
    .split(",");
  var at;
  for (at = 0; at < wanted.length; at++) {
    if (Object.keys(known).indexOf(wanted[at].split("-")[0]) >= 0) return wanted[at].split("-")[0];
  }
  return "en";
}

var root = document.documentElement;
var asked = /[?&]lang=(\w+)/.exec(location.search);
var languageInAddress = asked ? asked[1] : root.lang !== "en" && root.lang;
var words = document.createElement("link");
words.rel = "preload";
words.as = "fetch";
words.crossOrigin = "anonymous";
words.href = root.dataset.words.concat(preferredLanguage(), ".json");
document.head.appendChild(words);
if (preferredLanguage() !== root.lang) root.dataset.translating = "";
