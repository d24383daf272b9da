import { Alert, Box, Stack, Typography } from '@mui/material';
import { CHANGE_REQUEST_STATUS, FILE_FIELD, remakeScrap, totalsByType } from '@contract';
import { Difference } from '@/domain/orders/Difference';
import { RemakeQuestions, ScheduleDifferences, ScrapNotice, typeLabels } from '@/features/doors';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { FileRow } from '@/shared/preview/FileRow';
import { describeDeed } from '@/shared/text/describe';
import { NotLoaded } from '@/shared/ui/LoadFailure';
import { Section } from '@/shared/ui/Section';
import type { useLateStock } from './useLateStock';
import type { useRequest } from './useRequest';

interface Props extends ReturnType<typeof useRequest> {
  /** Passed only when the viewer is approving the request. */
  late?: ReturnType<typeof useLateStock>;
}

/** What a request would change, before and after, and what stands in its way. */
export function RequestDetails({ query, request, late }: Props) {
  const { data: types = [] } = useVerbQuery('getProductTypes', undefined);
  if (!request) return <NotLoaded query={query} whatFailed="获取变更申请失败" />;
  const { approval_status: status, changes, doors, files, obstacle } = request;
  const labelOf = typeLabels(types);
  const scraps = totalsByType([...request.scraps, ...remakeScrap(late?.changes ?? [])]);
  return (
    <>
      {status !== 'pending' && (
        <Alert severity="info">该申请{CHANGE_REQUEST_STATUS[status].label}。</Alert>
      )}
      {obstacle && <Alert severity="error">现在不能通过：{obstacle}</Alert>}
      <Box sx={{ overflowWrap: 'anywhere' }}>
        <Typography sx={{ whiteSpace: 'pre-line' }}>原因：{request.reason}</Typography>
        <Typography variant="caption" color="textSecondary">
          {describeDeed(request.user, request.created_at)}
        </Typography>
      </Box>
      <Section title="变更内容">
        <Stack spacing={1} sx={{ overflowWrap: 'anywhere' }}>
          {changes
            .filter(({ field }) => field !== 'doors')
            .map(({ field, after, ...change }) => (
              <Difference key={field} {...change} after={after && <strong>{after}</strong>} />
            ))}
          {doors && <ScheduleDifferences difference={doors} types={types} />}
          {late && late.changes.length > 0 && (
            <>
              <Typography sx={{ fontWeight: 600 }}>
                申请之后才入库的门，请向车间核实后选择
              </Typography>
              <RemakeQuestions changes={late.changes} onAnswer={late.onAnswer} labelOf={labelOf} />
            </>
          )}
          <ScrapNotice scraps={scraps} labelOf={labelOf} />
          {files.map(({ field, ...file }) => (
            <FileRow key={field} file={file} caption={`新的${FILE_FIELD[field].label}`} />
          ))}
        </Stack>
      </Section>
    </>
  );
}
