// A toast lasts three seconds, and on a busy machine a test may not look in that time.

/** Runs in the page, and lists the toasts that were shown since the last click or key. */
export function recordToasts() {
  window.toastsSinceInput = [];
  for (const input of ['pointerdown', 'keydown']) {
    addEventListener(input, () => (window.toastsSinceInput = []), { capture: true });
  }
  const observer = new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (node.matches?.('.MuiSnackbar-root')) window.toastsSinceInput.push(node.textContent);
    }
  });
  addEventListener('DOMContentLoaded', () => observer.observe(document.body, { childList: true }));
}

export async function hasToasted(page, text) {
  // The page may be loading another address.
  const toasts = await page.evaluate(() => window.toastsSinceInput).catch(() => []);
  return toasts.some((toast) => (text instanceof RegExp ? text.test(toast) : toast.includes(text)));
}
