import PrintOutlined from '@mui/icons-material/PrintOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useCurrentUser } from '@/shared/api/currentUser';
import { formatDateTime } from '@/shared/text/dates';
import { displayName } from '@/shared/text/describe';
import './paper.css';

/** A4, with a foot on every page so that loose sheets can be put back together. */
const pageRule = (name: string, printed: string) => `@page {
  size: A4;
  margin: 14mm 14mm 18mm;
  font: 8pt sans-serif;
  @top-center { content: ''; }
  @bottom-left { content: '${CSS.escape(name)}'; }
  @bottom-center { content: '第 ' counter(page) ' 页，共 ' counter(pages) ' 页'; }
  @bottom-right { content: '${CSS.escape(printed)}'; }
}`;

export const PrintButton = () => (
  <Button variant="contained" startIcon={<PrintOutlined />} onClick={() => print()}>
    打印
  </Button>
);

interface Props {
  title: string;
  /** Printed in the foot of every page. */
  name: string;
  /** Printed beside the title. */
  corner?: ReactNode;
  children: ReactNode;
}

export function Paper({ title, name, corner, children }: Props) {
  const user = useCurrentUser();
  const { company_name } = user.site;
  return (
    <>
      <style>{pageRule(name, `${displayName(user)} 打印于 ${formatDateTime(new Date())}`)}</style>
      <article className="paper" aria-label={title}>
        <header>
          <hgroup>
            {company_name && <p>{company_name}</p>}
            <h2>{title}</h2>
          </hgroup>
          {corner}
        </header>
        {children}
      </article>
    </>
  );
}
