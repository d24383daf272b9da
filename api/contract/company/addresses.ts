import { z } from 'zod';
import type { Network } from './answers';

function isOrigin(text: string): boolean {
  try {
    return /^https?:\/\/[^\s/?#@\\]+\/?$/i.test(text) && Boolean(new URL(text));
  } catch {
    return false;
  }
}

/** A scheme, a host and perhaps a port, in the form that URL gives them. */
export const originText = (rule: string) =>
  z
    .string(rule)
    .refine(isOrigin, rule)
    .transform((text) => new URL(text).origin);

/** Whether an address can be opened only on the server's own machine. */
export const isLocalAddress = (origin: string): boolean =>
  /^https?:\/\/(([^/:]+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:|$)/.test(origin);

/**
 * Whether an address is known not to work on another computer. One with a port of its own may lead
 * to a proxy, which can reach a server that listens only on its own machine.
 */
export const isClosedToStaff = (origin: string, { is_local_only, port }: Network): boolean =>
  isLocalAddress(origin) || (is_local_only && new URL(origin).port === String(port));
