import type { SvgIconProps } from '@mui/material';
import type { ComponentType } from 'react';
import type { Capability } from '@contract';

export const SIGNED_IN = 'signed-in';
export type Requirement = Capability | typeof SIGNED_IN;

/** Entries stand in the order of `app/allFeatures.ts`, and then of each feature's pages. */
export interface MenuEntry {
  label: string;
  icon?: ComponentType<SvgIconProps>;
  /** Puts the entry under 管理功能. */
  inAdminMenu?: boolean;
  /**
   * The entry is left out for those who can open this other page, which shows the same, except
   * while it has to-dos to count.
   */
  unless?: string;
}

export interface ReportTab {
  label: string;
  /** Tabs come from several features, and stand in the order of this number. */
  position: number;
  /** The tab is left out until the factory has entered an amount or a payment. */
  needsMoney?: boolean;
}

/** What the address shows. Make each component with `lazy`, or it joins the first screen. */
type Content =
  | {
      component: ComponentType;
      /** The react-admin resource whose record the page shows or edits. */
      resource?: string;
      /** Lets the page draw `ActionButtons`. */
      hasOrderActions?: boolean;
    }
  /** The list of a react-admin resource, which is named after the path, less its first slash. */
  | { list: ComponentType }
  | { redirectTo: string };

export type Page = Content & {
  /** A page to which other code links takes its path from `PATHS`. */
  path: string;
  /** One rule, or one for each of react-admin's actions. An action with no rule is refused. */
  requires: Requirement | Record<string, Requirement>;
  /** A second capability, which opens the page to those who lack the first. */
  alsoOpenTo?: Capability;
  /** The menu entry and the tab are shown only to those who may open the page. */
  menu?: MenuEntry;
  tab?: ReportTab;
};
