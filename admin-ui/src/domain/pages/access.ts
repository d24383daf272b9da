import { matchRoutes } from 'react-router-dom';
import { can } from '@contract';
import type { Authority } from '@contract';
import { SIGNED_IN } from './page';
import type { Page, Requirement } from './page';

/** The name under which react-admin asks about a page. */
export const resourceOf = (path: string) => path.slice(1);

/** Says who may open these pages, and refuses whatever they do not declare. */
export function accessTo(pages: Page[]) {
  const routes = pages.map(({ path }) => ({ path }));

  /** The resource that a link leads to. It is undefined when there is no such page. */
  const resourceAt = (link: string) => {
    const path = matchRoutes(routes, link)?.[0]?.route.path;
    return path && resourceOf(path);
  };

  const pageOf = (resource?: string) => pages.find(({ path }) => resourceOf(path) === resource);

  function requirementOf(resource?: string, action = 'list'): Requirement | undefined {
    const rule = pageOf(resource)?.requires;
    return typeof rule === 'object' ? rule[action] : rule;
  }

  function isAllowed(person: Authority, resource?: string, action?: string): boolean {
    const required = requirementOf(resource, action);
    if (required === SIGNED_IN) return true;
    return [required, pageOf(resource)?.alsoOpenTo].some((one) => one && can(person, one));
  }

  const canOpen = (person: Authority, link: string) => isAllowed(person, resourceAt(link));

  return { resourceAt, requirementOf, isAllowed, canOpen };
}
