const ACCESS = 'access_token';
const REFRESH = 'refresh_token';
const USER = 'user_id';

const listeners = new Set<() => void>();
const announce = () => listeners.forEach((listener) => listener());
let expired = false;

// Tabs share the tokens, so signing in or out in one reaches the others.
window.addEventListener('storage', announce);

export const tokens = {
  access: () => localStorage.getItem(ACCESS),
  refresh: () => localStorage.getItem(REFRESH),

  /** Names the current sign-in, and outlasts its access tokens. Null when signed out. */
  signIn: (): string | null => tokens.refresh() ?? (tokens.access() ? ACCESS : null),

  /** Who last signed in at this browser. */
  userId: () => Number(localStorage.getItem(USER)),

  /** Whether the server ended the last sign-in, rather than the user. */
  hasExpired: () => expired,

  save(access: string, refresh: string, userId?: number) {
    // This is written first, since other tabs see each item as soon as it is written.
    if (userId) localStorage.setItem(USER, String(userId));
    localStorage.setItem(ACCESS, access);
    localStorage.setItem(REFRESH, refresh);
    expired = false;
    announce();
  },

  clear(reason: 'expired' | 'logout') {
    if (!tokens.signIn()) return;
    localStorage.removeItem(REFRESH);
    localStorage.removeItem(ACCESS);
    expired = reason === 'expired';
    announce();
  },

  subscribe: (listener: () => void) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
};
