// Downloads that report their progress, and fail when the line goes quiet. A plain fetch would wait for ever.

/** @typedef {(bytes: number, share: number) => void} Arrived Hears each chunk's size, and how far its file has got. */

const QUIET_SECONDS = 15;
const plainFetch = fetch;
let chunks = 0;

/**
 * Rejects once nothing has arrived for a while. Any download counts, since one may be waiting for another.
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
export const unlessStalled = (work) =>
  new Promise((resolve, reject) => {
    let [seen, quiet] = [chunks, 0];
    // Ticks, not the clock: a busy worker or a sleeping phone hears nothing, however good the line.
    const timer = setInterval(() => {
      [seen, quiet] = [chunks, seen === chunks ? quiet + 1 : 0];
      if (quiet < QUIET_SECONDS) return;
      clearInterval(timer);
      reject(new Error("A download stalled."));
    }, 1000);
    work.then(resolve, reject).finally(() => clearInterval(timer));
  });

/**
 * @param {string} address
 * @param {Arrived} arrived
 * @returns {{response: Promise<Response>, complete: Promise<unknown>}}
 */
export function beginDownload(address, arrived) {
  const giveUp = new AbortController();
  const response = plainFetch(address, { signal: giveUp.signal, priority: "low" }).then((answer) => {
    if (!answer.ok) throw new Error(`${address} answered ${answer.status}.`);
    return answer;
  });
  const counted = response.then((answer) => {
    const size = Number(answer.headers.get("Content-Length") ?? Infinity);
    let received = 0;
    /** @param {Uint8Array} chunk */
    const write = ({ length }) => {
      chunks++;
      received += length;
      arrived(length, Math.min(received / size, 1));
    };
    // A clone, since the browser keeps compiled WebAssembly only for an untouched response.
    return answer.clone().body?.pipeTo(new WritableStream({ write }));
  });
  const complete = unlessStalled(counted);
  complete.catch(() => giveUp.abort());
  return { response, complete };
}

/**
 * @param {string} address
 * @param {Arrived} arrived
 */
export async function download(address, arrived = () => {}) {
  const { response, complete } = beginDownload(address, arrived);
  await complete;
  return (await response).arrayBuffer();
}

/**
 * @param {string} address
 * @param {Arrived} [arrived]
 */
export async function gunzipped(address, arrived) {
  const { body } = new Response(await download(address, arrived));
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * Browsers compile a response only if it has this type, which some hosts do not know.
 * @param {Response} response
 */
export function asWasm(response) {
  const headers = { "Content-Type": "application/wasm" };
  const labelled = response.headers.get("Content-Type") === headers["Content-Type"];
  return labelled ? response : new Response(response.body, { headers });
}

/**
 * Pyodide fetches and compiles its own files, and waits for ever if one fails. So until it has started, it is
 * handed ours, and its compiling is watched.
 * @param {Record<string, Promise<Response>>} responses By address.
 * @param {(error: unknown) => void} failed
 * @returns {() => void} Ends the arrangement.
 */
export function supplyPyodide(responses, failed) {
  const { instantiateStreaming } = WebAssembly;
  for (const response of Object.values(responses)) response.catch(failed);
  // Pyodide is left waiting: it would not handle the failure, and its worker is about to end.
  globalThis.fetch = (address) => new Promise((resolve) => responses[String(address)].then(resolve, failed));
  WebAssembly.instantiateStreaming = (...parts) => {
    const instance = instantiateStreaming(...parts);
    instance.catch(failed);
    return instance;
  };
  return () => {
    globalThis.fetch = plainFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  };
}
