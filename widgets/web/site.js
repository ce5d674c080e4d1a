// Keeps a page and the code that runs it from the same deployment.

const buildOfPage = () =>
  document.querySelector('meta[name="ginrummy-build"]')?.getAttribute("content");
const runningBuild = buildOfPage();

// Instant navigation swaps in the next page's head, which may come from a newer deployment.
new MutationObserver(() => {
  const build = buildOfPage();
  if (build && build !== runningBuild) location.reload();
}).observe(document.head, { childList: true });
