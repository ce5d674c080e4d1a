// Keeps one whole deployment for use offline. ginrummy_site/offline.py puts Workbox and
// `deployment` in front of this file.

const { core, precaching, routing } = workbox;
/** @type {any} */
const scope = self;

// Workbox adds the scope to the name, which keeps two sites on one origin apart.
core.setCacheNameDetails({ prefix: "ginrummy" });
core.clientsClaim();

precaching.addPlugins([
  {
    // A page of another deployment fails the installation, which the next visit tries again.
    /** @param {{response: Response}} fetched */
    async cacheWillUpdate({ response }) {
      if (!response.ok) return null;
      if (!response.headers.get("Content-Type")?.startsWith("text/html")) return response;
      const page = await response.clone().text();
      return page.includes("ginrummy-build") && !page.includes(deployment.build) ? null : response;
    },
  },
]);
precaching.precacheAndRoute(deployment.files, {
  ignoreURLParametersMatching: [/.*/], // a game's link is still the same page
  cleanURLs: false,
});

/** @param {{request: Request, url: URL}} asked */
async function unknownPage({ request, url }) {
  try {
    return await fetch(request);
  } catch {
    if (precaching.getCacheKeyForURL(`${url.pathname}/index.html`)) {
      return Response.redirect(`${url.origin}${url.pathname}/${url.search}`);
    }
    return (await precaching.matchPrecache("404.html")) ?? Response.error();
  }
}
routing.registerRoute(new routing.NavigationRoute(unknownPage));

// Taking over deletes the old files, so wait while another tab may still need them.
async function takeOverIfAlone() {
  /** @type {{url: string}[]} */
  const tabs = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = tabs.filter((tab) => tab.url.startsWith(scope.registration.scope));
  if (ours.length <= 1) await scope.skipWaiting();
}
scope.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(takeOverIfAlone()));
