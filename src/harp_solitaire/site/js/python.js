// Starts Python in a worker, from the folder that `site/runtime` builds.

import { Failure, failsAs } from "./failure.js";
import { avoidWebKitsCrash } from "./webkit.js";

/**
 * The part of Pyodide's interface that is of use here.
 * @typedef {object} Python
 * @property {(code: string) => any} runPython
 * @property {(module: string) => any} pyimport
 * @property {(value: unknown) => any} toPy
 * @property {(name: string, module: object) => void} registerJsModule
 * @property {any} globals
 * @property {any} FS
 */

/**
 * Emscripten's settings, as Pyodide's loader makes them.
 * @typedef {object} Settings
 * @property {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void) => unknown} instantiateWasm
 */

const WASM = "pyodide.asm.wasm";
const LIBRARY = "library.bin";
const UNPACKED = "/library";
// Pyodide insists on a zip of the standard library. Ours is in LIBRARY, so it gets an empty one.
const EMPTY_ZIP = "data:application/zip;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==";
// The loader always fetches the WebAssembly in `indexURL`, and we have that already. Here it gets
// an empty module, since the file name that it adds falls after the "#".
const EMPTY_MODULE = "data:application/wasm;base64,AGFzbQEAAAA=#";

/**
 * Python with `harp_solitaire` importable. Call it once in a worker, and after a failure use a new one.
 * @param {URL} folderUrl
 * @param {(share: number) => void} onProgress The share downloaded, which rises to 1.
 * @returns {Promise<Python>}
 */
export async function loadPython(folderUrl, onProgress) {
  if (typeof WebAssembly !== "object")
    throw new Failure("webassembly", "This browser has no WebAssembly.");
  avoidWebKitsCrash();
  const folder = folderUrl.origin + folderUrl.pathname.replace(/\/?$/, "/");
  const index = download(`${folder}runtime.json`).then((response) => response.json());
  const arrived = progress(index, onProgress);

  /** @param {string} name */
  const script = async (name) => {
    const module = await import(folder + name);
    await arrived(name, Number.POSITIVE_INFINITY);
    return module;
  };
  /**
   * @template T
   * @param {string} name
   * @param {(response: Response) => Promise<T>} use
   */
  const binary = async (name, use) => {
    const response = await download(folder + name);
    const counted = measure(response.clone(), (bytes) => arrived(name, bytes));
    return (await Promise.all([use(response), counted]))[0];
  };

  const [{ lock }, { loadPyodide }, emscripten, compiled, library] = await Promise.all([
    index,
    script("pyodide.js"),
    script("pyodide.asm.js"),
    binary(WASM, compile),
    binary(LIBRARY, decompress),
  ]).catch((error) =>
    failsAs(error instanceof WebAssembly.CompileError ? "webassembly" : "download")(error),
  );
  return loadPyodide({
    indexURL: EMPTY_MODULE,
    stdLibURL: EMPTY_ZIP,
    packageBaseUrl: folder,
    env: { PYTHONPATH: UNPACKED },
    lockFileContents: lock,
    /** @param {Settings} settings */
    createPyodideModule: (settings) => createModule(emscripten.default, settings, compiled),
    /** @param {any} files */
    fsInit: async (files) => unpack(library, files),
  }).catch(failsAs("webassembly"));
}

/**
 * Have Emscripten start the WebAssembly that we compiled while it downloaded.
 * The loader's own hook would also wait for ever if that failed.
 * @param {(settings: Settings) => Promise<unknown>} create
 * @param {Settings} settings
 * @param {WebAssembly.Module} compiled
 */
function createModule(create, settings, compiled) {
  const loadersHook = settings.instantiateWasm;
  return new Promise((resolve, reject) => {
    /** @type {Settings["instantiateWasm"]} */
    const instantiateWasm = (imports, done) =>
      // The loader's hook still runs first, on the empty module, since it adds to the imports.
      loadersHook(imports, () => {
        WebAssembly.instantiate(compiled, imports)
          .then((instance) => done(instance, compiled))
          .catch(reject);
      });
    create(Object.assign(settings, { instantiateWasm })).then(resolve, reject);
  });
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded (${response.status}).`);
  return response;
}

/**
 * Makes a function that is told how much of a file has come. The sizes come from the index,
 * since a file server that compresses gives the compressed length.
 * @param {Promise<{sizes: Record<string, number>}>} index
 * @param {(share: number) => void} onProgress
 * @returns {(name: string, bytes: number) => Promise<void>}
 */
function progress(index, onProgress) {
  /** @type {Record<string, number>} */
  const done = {};
  /** @param {Record<string, number>} sizes */
  const total = (sizes) => Object.values(sizes).reduce((sum, size) => sum + size, 0);
  return async (name, bytes) => {
    const { sizes } = await index;
    done[name] = Math.min(bytes, sizes[name]);
    onProgress(total(done) / total(sizes));
  };
}

/**
 * @param {Response} response
 * @param {(bytes: number) => Promise<void>} report
 */
async function measure(response, report) {
  const reader = response.body?.getReader();
  let bytes = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    bytes += part.value.length;
    await report(bytes);
  }
}

/**
 * Streaming lets a browser keep the machine code for the next visit, but needs the right type.
 * @param {Response} response
 */
async function compile(response) {
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** @param {Response} response */
async function decompress(response) {
  const stream = response.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Writes out the library: a line of JSON with each file's path and size, and then the files.
 * @param {Uint8Array} library
 * @param {any} files Emscripten's file system.
 */
function unpack(library, files) {
  let start = library.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(library.subarray(0, start)))) {
    files.mkdirTree(`${UNPACKED}/${path.slice(0, path.lastIndexOf("/") + 1)}`);
    files.writeFile(`${UNPACKED}/${path}`, library.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}
