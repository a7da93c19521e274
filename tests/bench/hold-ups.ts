/** No task of the page may take longer, in milliseconds. */
const LONGEST_TASK = 100;

export const holdUpText = (ms) =>
  `${ms.toFixed(0)} ms${ms > LONGEST_TASK ? ` (MISSES ${LONGEST_TASK})` : ""}`;

/**
 * Runs in the page. `longestHoldUp` waits until the page is quiet and no dialog shows progress, and
 * gives its longest task since it was last asked. The browser reports only those over 50 ms.
 */
export function watchHoldUps() {
  const QUIET_MS = 400;
  let [longest, lastBusy] = [0, 0];
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
    lastBusy = performance.now();
  }).observe({ type: "longtask" });
  window.longestHoldUp = async () => {
    lastBusy = performance.now();
    while (performance.now() - lastBusy < QUIET_MS) {
      await new Promise((done) => setTimeout(done, 20));
      if (document.querySelector("[role=dialog] progress")) lastBusy = performance.now();
    }
    const result = longest;
    longest = 0;
    return result;
  };
}
