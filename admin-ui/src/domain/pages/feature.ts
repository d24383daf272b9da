import type { Page } from './page';

/** What a feature's index declares, and `app/` builds the application from. */
export interface Feature {
  pages?: Page[];
  /** Its own methods of the data provider. Each takes one object of parameters, then call options. */
  verbs?: object;
  /** By resource, the react-admin methods that take other routes than `/api/resources`. */
  records?: Record<string, object>;
}
