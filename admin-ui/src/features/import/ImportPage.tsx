import { Stack } from '@mui/material';
import { useState } from 'react';
import { useAllProductTypes } from '@/shared/list/useAllRecords';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Loading } from '@/shared/ui/Loading';
import { PageHeader } from '@/shared/ui/PageHeader';
import { FileStep } from './FileStep';
import { ImportReview } from './ImportReview';
import type { ReadFile } from './ImportReview';
import { TemplateStep } from './TemplateStep';

export default function ImportPage() {
  const types = useAllProductTypes();
  const [file, setFile] = useState<ReadFile>();
  return (
    <>
      <PageHeader
        title="导入订单"
        subtitle="上线时导入已在生产的订单及其出入库数量。导入的订单不经审核，也不需要文件。"
      />
      <Stack spacing={2}>
        <LoadFailure query={types} whatFailed="获取产品类型失败" />
        {types.isPending && <Loading />}
        {types.data && <TemplateStep types={types.data} />}
        {types.data && <FileStep types={types.data} onRead={setFile} />}
        {file && <ImportReview {...file} />}
      </Stack>
    </>
  );
}
