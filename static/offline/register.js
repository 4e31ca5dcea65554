// Stores the site for offline use, once the lab has no need of the line, and says when that is done.
import { messageSW } from "workbox-window";

const MS_IDLE = 3000;

/** @param {HTMLElement} main */
const idle = (main) =>
  new Promise((resolve) => {
    let timer = 0;
    const wait = () => {
      clearTimeout(timer);
      if (main.dataset.state !== "ready") return;
      timer = window.setTimeout(() => resolve(changes.disconnect()), MS_IDLE);
    };
    const changes = new MutationObserver(wait);
    changes.observe(main, { attributeFilter: ["data-state"] });
    wait();
  });

/**
 * @param {HTMLElement} main
 * @param {HTMLElement} status
 */
export async function keepForOffline(main, status) {
  await idle(main);
  /** @param {ServiceWorkerRegistration} registration */
  async function report({ installing, waiting, active }) {
    const newest = waiting ?? active;
    if (installing || !newest) return;
    const same = await messageSW(newest, { release: site.release });
    status.textContent = same ? "Works offline" : "Reload for the new version";
  }

  async function register() {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const watch = () => registration.installing?.addEventListener("statechange", () => report(registration));
    registration.onupdatefound = watch;
    watch();
    // With no network, what is already stored is still worth reporting.
    await registration.update().catch(() => {});
    await report(registration);
  }
  // Plain HTTP, private windows and some frames have no service workers. The site then needs its host.
  const attempt = () => register().catch(() => {});
  addEventListener("online", attempt);
  await attempt();
}
