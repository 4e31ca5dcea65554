// Pyodide fetches and compiles its own files, reports no progress, and waits for ever if one fails.
// So the two calls that it makes are watched until it has started.

/** @param {Promise<Response>} request */
async function succeeded(request) {
  const response = await request;
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return response;
}

/** @param {string} address */
export const download = async (address) => (await succeeded(fetch(address))).arrayBuffer();

/** @param {string} address */
export async function gunzipped(address) {
  const { body } = await succeeded(fetch(address));
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * @param {(bytes: number) => void} arrived
 * @param {(error: unknown) => void} failed
 */
export function watchDownloads(arrived, failed) {
  const [plainFetch, { instantiateStreaming }] = [fetch, WebAssembly];
  /** @type {Map<unknown, Promise<Response>>} */
  const prepared = new Map();
  /** @type {Promise<unknown>[]} */
  const finishing = [];

  globalThis.fetch = (address) => {
    const known = prepared.get(String(address));
    if (known) return known;
    const response = succeeded(plainFetch(address));
    // A clone, since the browser keeps compiled WebAssembly only for an untouched response.
    const counter = new WritableStream({ write: (chunk) => arrived(chunk.length) });
    finishing.push(response.then((whole) => whole.clone().body?.pipeTo(counter)).catch(failed));
    return response;
  };
  WebAssembly.instantiateStreaming = (...parts) => {
    const instance = instantiateStreaming(...parts);
    instance.catch(failed);
    return instance;
  };

  return {
    /**
     * Have a response ready for when Pyodide asks.
     * @param {string} address
     * @param {Promise<Response>} response
     */
    prepare(address, response) {
      // Pyodide is left waiting: it would not handle the failure, and its worker is about to end.
      prepared.set(address, new Promise((resolve) => response.then(resolve, failed)));
    },
    /** Settles when all that has been asked for so far has arrived. */
    lineIsFree: () => Promise.all(finishing),
    stop() {
      globalThis.fetch = plainFetch;
      WebAssembly.instantiateStreaming = instantiateStreaming;
    },
  };
}
