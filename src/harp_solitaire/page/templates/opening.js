// Starts the table's script, or says why it cannot. It is inline and in ES5, so that it runs in any
// browser, whatever else fails to arrive.

function stopWith(id) {
  document.body.removeChild(document.querySelector("main"));
  document.getElementById("guide").hidden = true;
  document.getElementById(id).hidden = false;
}

function couldNotLoad() {
  delete document.documentElement.dataset.translating;
  stopWith("not-loaded");
  document.getElementById("reload").onclick = location.reload.bind(location);
}

var script = document.createElement("script");
// These came with Chrome 120, Safari 17.4 and Firefox 128.
if (URL.canParse && document.body.checkVisibility && CSS.registerProperty) {
  script.type = "module";
  script.src = document.currentScript.dataset.main;
  script.onerror = couldNotLoad;
  document.head.appendChild(script);
} else {
  stopWith("too-old");
}
