// What the open screen can do without, fetched in the order in which the reader will want it. Python comes last,
// since on a slow line its megabytes would hold up everything else.
import { python } from "../python/client.js";
import { fetchAhead, needsOf } from "./needs.js";
import { loadViews, lookIn } from "./stored-views.js";

// Python does not wait for ever behind a download that hangs.
const MS_OF_PATIENCE = 8000;

/** @type {import("./needs.js").Needs | undefined} */
let latest;

/**
 * Call this as each address opens.
 * @param {string} hash
 */
export async function fetchBehind(hash) {
  const [needs, first] = [needsOf(hash), !latest];
  latest = needs;
  lookIn(needs.views);
  if (needs.python) return python.wake(needs.lab);
  const before = async () => {
    if (!needs.charts && first) await fetchAhead(needsOf(`#/learn/${site.guides[0].id}`));
    await plotlyLoaded;
    await loadViews();
  };
  const patience = new Promise((resolve) => setTimeout(resolve, MS_OF_PATIENCE));
  // Whatever needs a file that failed says so.
  await Promise.race([before().catch(() => {}), patience]);
  if (needs === latest) python.wake();
}
