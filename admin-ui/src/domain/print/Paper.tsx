import PrintOutlined from '@mui/icons-material/PrintOutlined';
import { Button } from '@mui/material';
import { createContext, useContext, useId } from 'react';
import type { ReactNode } from 'react';
import { useCurrentUser } from '@/shared/api/currentUser';
import { formatDateTime } from '@/shared/text/dates';
import { displayName } from '@/shared/text/describe';
import { NotLoaded } from '@/shared/ui/LoadFailure';
import { contactFacts } from './letterhead';
import { COMPANY_FAILED, useCompany } from './useCompany';
import './paper.css';

/** Why a sheet must not be acted on: a few words across every page, and a sentence at the top. */
export interface Caution {
  stamp: string;
  reason: string;
}

const quoted = (text: string) => `'${CSS.escape(text)}'`;

const PAGE_NUMBER = `'第 ' counter(page) ' 页，共 ' counter(pages) ' 页'`;

/**
 * A4, with a foot on every page so that loose sheets can be put back together.
 *
 * A sheet in a stack has a `page` of its own. It counts its pages itself, and gives no total, since
 * a browser knows only the total of the whole print. A stamp would repeat on every sheet of the
 * stack, so its words head this sheet's pages instead.
 */
const pageRule = (name: string, printed: string, page = '', stamp = '') => `@page {
  size: A4;
  margin: 14mm 14mm 18mm;
  font: 8pt sans-serif;
}
@page ${page} {
  counter-increment: ${page || 'page'};
  @top-center { content: ${quoted(page && stamp)}; font: bold 14pt sans-serif; }
  @bottom-left { content: ${quoted(name)}; }
  @bottom-center { content: ${page ? `'第 ' counter(${page}) ' 页'` : PAGE_NUMBER}; }
  @bottom-right { content: ${quoted(printed)}; }
}`;

const IsStacked = createContext(false);

/** Prints several `Paper`s at once, each starting on a new page. */
export const PaperStack = ({ children }: { children: ReactNode }) => (
  <IsStacked value>
    <div className="stack">{children}</div>
  </IsStacked>
);

export const PrintButton = ({ label = '打印' }) => (
  <Button variant="contained" startIcon={<PrintOutlined />} onClick={() => print()}>
    {label}
  </Button>
);

const Stamp = ({ words }: { words: string }) => (
  <svg className="stamp" viewBox="0 0 1000 140" aria-hidden>
    <text x="500" y="114" fontSize="118" textAnchor="middle">
      {words}
    </text>
  </svg>
);

interface Props {
  title: string;
  /** Printed in the foot of every page. */
  name: string;
  /** Printed beside the title. */
  corner?: ReactNode;
  caution?: Caution;
  /** A sheet that leaves the factory gives its address and phone. */
  showsContact?: boolean;
  children: ReactNode;
}

export function Paper({ title, name, corner, caution, showsContact, children }: Props) {
  const user = useCurrentUser();
  const query = useCompany();
  const printed = `${displayName(user)} 打印于 ${formatDateTime(new Date())}`;
  const id = useId();
  const page = useContext(IsStacked) ? `sheet${id.replace(/\W/g, '')}` : undefined;
  if (!query.data) return <NotLoaded query={query} whatFailed={COMPANY_FAILED} />;
  const company = query.data;
  const contact = showsContact ? contactFacts(company) : [];
  return (
    <>
      <style>{pageRule(name, printed, page, caution?.stamp)}</style>
      <article className="paper" aria-label={title} style={{ page }}>
        <header>
          <hgroup>
            {company.name && <p>{company.name}</p>}
            <p className="contact">
              {contact.map((fact) => (
                <span key={fact}>{fact}</span>
              ))}
            </p>
            <h2>{title}</h2>
          </hgroup>
          {corner}
        </header>
        {caution && <p className="warning">{caution.reason}</p>}
        {caution && <Stamp words={caution.stamp} />}
        {children}
      </article>
    </>
  );
}
