// WebKit on an iPhone or iPad can crash in a WebAssembly module that uses garbage-collected types
// (WebKit bug 293113). Pyodide has two, and does their work in JavaScript if they fail to compile.

/** A function that each of the two exports. */
const EXPORTS = ["Jsv_GetError_import", "trampoline_call"];
/** Python itself names those functions too, and is far larger than this. */
const LARGEST_BYTES = 4096;

/** @template {AllowSharedBufferSource} Bytes @param {Bytes} bytes */
function check(bytes) {
  const text = bytes.byteLength <= LARGEST_BYTES ? new TextDecoder().decode(bytes) : "";
  if (EXPORTS.some((name) => text.includes(name))) throw new WebAssembly.CompileError();
  return bytes;
}

/** Call this before Pyodide's scripts are imported, since one compiles a module as it loads. */
export function avoidWebKitsCrash() {
  // An iPad calls itself a Mac, and a worker has no `maxTouchPoints` to tell them apart. So this
  // covers every WebKit. Chromium also names WebKit, but Chrome on an iPhone is "CriOS".
  if (!/AppleWebKit/.test(navigator.userAgent) || /Chrome\//.test(navigator.userAgent)) return;
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(check(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(check(bytes)) });
}
