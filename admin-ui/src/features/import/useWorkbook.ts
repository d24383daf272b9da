import { useState } from 'react';
import { workbookProblemsOf } from '@contract';
import type { ImportInput, ImportResult, ImportSummary } from '@contract';
import { ApiError } from '@/shared/api/errors';
import { useVerb } from '@/shared/api/verbs';
import { useJob } from '@/shared/sheets/useJob';
import { bytesOf } from '@/spreadsheets';
import type { Answers, ImportContext } from '@/spreadsheets/import/context';
import { locate } from '@/spreadsheets/import/problems';
import type { Problem } from '@/spreadsheets/import/problems';
import type { ImportReading } from '@/spreadsheets/import/read-import';
import type { JobControls } from '@/spreadsheets/job';
import { withWorker } from '@/spreadsheets/worker/with-worker';

/** What the server says that importing `input` would do. */
export interface Preview extends ImportResult {
  input: ImportInput;
  summary: ImportSummary;
}

export interface Checked extends ImportReading {
  preview?: Preview;
  /** Salesmen and owners whom the server refused. The admin may leave them blank. */
  strangers?: string[];
}

interface Chosen {
  name: string;
  /** Read once, since the browser cannot read a file again after it was saved anew. */
  bytes: Promise<Uint8Array>;
  answers: Answers;
  checked?: Checked;
  failure?: string;
}

function withRefusal(reading: ImportReading, error: unknown): Checked {
  const refused = error instanceof ApiError ? workbookProblemsOf(error.details) : [];
  const problems: Problem[] = locate(reading.places, refused);
  if (problems.length === 0) throw error;
  const people = refused.filter(({ field }) => field === 'salesman' || field === 'owner');
  const strangers = [...new Set(locate(reading.places, people).map(({ text }) => text))];
  return { ...reading, problems, strangers };
}

/** Reads the chosen file in a worker, and asks the server what importing it would do. */
export function useWorkbook(factory: Omit<ImportContext, 'answers'>) {
  const importOrders = useVerb('importOrders');
  const { progress, start } = useJob();
  const [chosen, setChosen] = useState<Chosen>();

  async function check({ bytes, answers }: Chosen, signal: AbortSignal): Promise<Checked> {
    const task = { ...factory, answers, bytes: await bytes };
    const reading = await withWorker((run) => run('readImport', task), signal);
    const { input } = reading;
    if (!input) return reading;
    return importOrders({ ...input, dry_run: true }, { signal }).then(
      ({ summary, ...rest }) => ({ ...reading, preview: summary && { ...rest, summary, input } }),
      (error: unknown) => withRefusal(reading, error),
    );
  }

  function read(next: Chosen) {
    // The questions stay on screen meanwhile, but nothing may be imported from an older reading.
    const checked = next.checked && { ...next.checked, preview: undefined };
    setChosen({ ...next, checked, failure: undefined });
    const job = async ({ signal }: JobControls) => {
      const latest = await check(next, signal);
      if (!signal.aborted) setChosen({ ...next, checked: latest, failure: undefined });
    };
    start('无法导入', job, (failure) => setChosen({ ...next, checked, failure }));
  }

  return {
    chosen,
    isReading: Boolean(progress),
    /** A file that is chosen again after a correction keeps its job titles' roles. */
    choose: (file: File) => {
      const titles = Object.entries(chosen?.answers ?? {}).filter(([id]) =>
        id.startsWith('title/'),
      );
      read({ name: file.name, bytes: bytesOf(file), answers: Object.fromEntries(titles) });
    },
    answer: (id: string, values: string[]) =>
      chosen && read({ ...chosen, answers: { ...chosen.answers, [id]: values } }),
  };
}
