import Add from '@mui/icons-material/Add';
import { Card } from '@mui/material';
import type { ComponentType, ReactNode } from 'react';
import type { Column } from './DataTable';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { PageHeader } from '@/shared/ui/PageHeader';
import type { AdminResource, Closable } from '@/shared/records/recordCommands';
import { ResourceList, ResourceTable } from './ResourceList';

interface Props<Row> {
  resource: AdminResource;
  /** What one row is called. */
  noun: string;
  title: string;
  hint: string;
  columns: Column<Row>[];
  createLabel: string;
  createDialog: ComponentType<Closable>;
  filters?: ReactNode;
  empty?: string;
}

/** The page of a resource that an admin manages: its list, and a dialog that adds to it. */
export function AdminListPage<Row extends { id: number }>(props: Props<Row>) {
  const {
    resource,
    noun,
    columns,
    createLabel,
    createDialog: CreateDialog,
    filters,
    empty = `没有符合条件的${noun}`,
    ...heading
  } = props;
  const create = (
    <DialogButton
      size="medium"
      variant="contained"
      startIcon={<Add />}
      dialog={(close) => <CreateDialog onClose={close} />}
    >
      {createLabel}
    </DialogButton>
  );
  return (
    <ResourceList resource={resource}>
      <PageHeader {...heading} actions={create} />
      <Card>
        {filters}
        <ResourceTable
          label={`${noun}列表`}
          columns={columns}
          empty={empty}
          whatFailed={`获取${noun}列表失败`}
        />
      </Card>
    </ResourceList>
  );
}
