import { Stack, Tab, Tabs } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { StoredFile } from '@/shared/files/FileLink';
import { Loading } from '@/shared/ui/Loading';
import { fetchFile } from '@/spreadsheets/fetch-file';
import type { Workbook } from '@/spreadsheets/model';
import { withWorker } from '@/spreadsheets/worker/with-worker';
import { PreviewFailure } from './PreviewFailure';
import { SheetView } from './SheetView';

function WorkbookView({ workbook: { sheets } }: { workbook: Workbook }) {
  const [chosen, setChosen] = useState(0);
  return (
    <Stack data-spreadsheet spacing={1} sx={{ width: 0, minWidth: '100%' }}>
      {sheets.length > 1 && (
        <Tabs
          aria-label="工作表"
          variant="scrollable"
          value={chosen}
          onChange={(_, index: number) => setChosen(index)}
        >
          {sheets.map((sheet, index) => (
            <Tab key={index} label={sheet.name} sx={{ textTransform: 'none' }} />
          ))}
        </Tabs>
      )}
      <SheetView key={chosen} sheet={sheets[chosen] ?? sheets[0]} />
    </Stack>
  );
}

export default function SheetPreview({ url, name }: StoredFile) {
  // The key leaves out the link's signature, which polling renews while the file stays the same.
  const [path] = url.split('?');
  const { data, error, refetch } = useQuery({
    queryKey: ['sheet-preview', path],
    queryFn: ({ signal }) =>
      withWorker(async (run) => run('readWorkbook', await fetchFile(url, signal)), signal),
    // Read once: a page's refresh must not parse the file again.
    staleTime: 'static',
    gcTime: 0,
    refetchOnWindowFocus: false,
    structuralSharing: false,
  });

  if (data) return <WorkbookView key={path} workbook={data} />;
  if (error)
    return (
      <PreviewFailure file={{ url, name }} why={error.message} onRetry={() => void refetch()} />
    );
  return <Loading />;
}
