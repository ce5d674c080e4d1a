// The page's side of the service worker: when to install it, and when a new one takes over.
import { python, siteRoot } from "./python.js";

/**
 * @param {URL} script
 * @param {(callback: () => void) => void} onPageChange
 */
export async function workOffline(script, onPageChange) {
  try {
    const workers = navigator.serviceWorker;
    const installed = workers.controller?.scriptURL === script.href;
    if (!installed) await pythonHasLoaded();
    const registration = await workers.register(script);
    if (!registration) return; // as tools that block service workers have it

    // A new deployment takes over only as a page opens, so never in the middle of a move.
    const offerTakeOver = () => {
      if (!registration.waiting) return;
      workers.addEventListener("controllerchange", reload);
      registration.waiting.postMessage("take over");
    };
    onPageChange(offerTakeOver);
    // An installed site may stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
    if (!installed) return;
    offerTakeOver();
    await registration.update().catch(() => retireIfWithdrawn(script, registration));
  } catch {
    // No service workers here (private browsing, plain http), or no network. The site still works.
  }
}

const reload = () => location.reload();

/** The rest of the site is fetched after Python, so as not to slow it, and so not under Save-Data. */
function pythonHasLoaded() {
  python.startWhenIdle();
  return new Promise((resolve) => {
    const check = () => (python.state === "ready" || python.state === "failed") && resolve(null);
    python.addEventListener("change", check);
    check();
  });
}

/**
 * Browsers keep a service worker whose script has gone. It would hide whatever is at this address
 * now, such as `ginrummy serve` on the port where a built site was tried.
 * @param {URL} script
 * @param {ServiceWorkerRegistration} registration
 */
async function retireIfWithdrawn(script, registration) {
  if (!navigator.onLine || (await fetch(script, { cache: "no-store" })).status !== 404) return;
  await registration.unregister();
  for (const name of await caches.keys()) {
    if (name.startsWith("ginrummy-") && name.endsWith(`-${siteRoot}`)) await caches.delete(name);
  }
  reload();
}
