import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Alert, LinearProgress, Stack, Typography } from '@mui/material';
import { useIsMutating } from '@tanstack/react-query';
import { useState } from 'react';
import type { ImportResult } from '@contract';
import { FileButton } from '@/shared/form/FileButton';
import { useAllProductTypes, useRoles } from '@/shared/list/useAllRecords';
import { NotLoaded } from '@/shared/ui/LoadFailure';
import { PageHeader } from '@/shared/ui/PageHeader';
import { Section } from '@/shared/ui/Section';
import type { ImportContext } from '@/spreadsheets/import/context';
import { ImportOutcome, NewStaff } from './ImportOutcome';
import { ImportPreview } from './ImportPreview';
import { ProblemList } from './ProblemList';
import { QuestionList } from './QuestionList';
import { SheetList } from './SheetList';
import { TemplateButton } from './TemplateButton';
import { useWorkbook } from './useWorkbook';

function Import(factory: Omit<ImportContext, 'answers'>) {
  const { chosen, isReading, choose, answer } = useWorkbook(factory);
  const [result, setResult] = useState<ImportResult>();
  // Passwords come only once, so they outlast the choice of the next file.
  const [slips, setSlips] = useState<ImportResult['users']>([]);
  const isImporting = useIsMutating() > 0;
  const { checked, answers = {} } = chosen ?? {};
  const answering = { answers, onAnswer: answer, disabled: isImporting };

  return (
    <Stack spacing={2}>
      <Section title="选择文件" aside={<TemplateButton {...factory} />}>
        <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1.5 }}>
          <FileButton
            variant={chosen ? 'outlined' : 'contained'}
            startIcon={<UploadFileOutlined />}
            disabled={isImporting}
            input={{
              'aria-label': '导入文件',
              accept: '.xlsx,.xls,.csv,.tsv,.txt',
              disabled: isImporting,
            }}
            onFiles={(file) => {
              setResult(undefined);
              choose(file);
            }}
          >
            {result ? '导入下一个文件' : chosen ? '重新选择' : '选择文件'}
          </FileButton>
          <Typography
            color={chosen ? undefined : 'textSecondary'}
            sx={{ overflowWrap: 'anywhere' }}
          >
            {chosen?.name ??
              '填好的模板，或厂里现成的花名册、客户表、订单台账（xlsx、xls、CSV）。分几次导入时，先员工，再客户和订单（最好在同一个文件里），最后门窗明细。'}
          </Typography>
        </Stack>
        {isReading && <LinearProgress aria-label="正在核对" />}
        {chosen?.failure && <Alert severity="error">{chosen.failure}</Alert>}
      </Section>
      {result && checked?.preview && <ImportOutcome result={result} preview={checked.preview} />}
      {checked && !result && <ProblemList {...checked} {...answering} />}
      {checked && !result && <QuestionList questions={checked.questions} {...answering} />}
      {checked && !result && <SheetList sheets={checked.sheets} {...answering} />}
      {result && slips.length > 0 && <NewStaff slips={slips} />}
      {checked?.preview && (
        <ImportPreview
          checked={checked}
          preview={checked.preview}
          result={result}
          onImported={(imported) => {
            setResult(imported);
            setSlips([...slips, ...imported.users]);
            scrollTo(0, 0);
          }}
        />
      )}
      {!result && slips.length > 0 && <NewStaff slips={slips} />}
    </Stack>
  );
}

export default function ImportPage() {
  const [types, roles] = [useAllProductTypes(), useRoles()];
  return (
    <>
      <PageHeader
        title="导入订单"
        subtitle="上线时导入员工、客户和期初欠款、在制订单及门窗明细。先核对，确认后才会导入。"
      />
      {!types.data ? (
        <NotLoaded query={types} whatFailed="获取产品类型失败" />
      ) : !roles.data ? (
        <NotLoaded query={roles} whatFailed="获取角色失败" />
      ) : (
        <Import types={types.data} roles={roles.data} />
      )}
    </>
  );
}
