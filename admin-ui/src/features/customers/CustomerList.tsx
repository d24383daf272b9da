import { Button, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { can } from '@contract';
import type { Customer } from '@contract';
import { CustomerLink } from '@/domain/customers/CustomerLink';
import { useShowsMoney } from '@/domain/money/useShowsMoney';
import { HoldMark } from '@/domain/orders/HoldNotice';
import { PATHS } from '@/domain/pages/paths';
import { useCurrentUser } from '@/shared/api/currentUser';
import { PersonCol } from '@/shared/list/cells';
import { ActionsCol, Col } from '@/shared/list/Col';
import { ChoiceFilter, FilterBar } from '@/shared/list/filters';
import { List } from '@/shared/list/List';
import { SearchFilter } from '@/shared/list/SearchFilter';
import { Table } from '@/shared/list/Table';
import { CreateButton, RecordButton } from '@/shared/records/RecordButton';
import { CustomerCreate } from './CustomerCreate';
import { CustomerEdit } from './CustomerEdit';

const BY_NAME = { field: 'name', order: 'ASC' } as const;

const nameOf = (customer: Customer) => (
  <div>
    <CustomerLink {...customer} />
    {customer.former_names.length > 0 && (
      <Typography variant="caption" component="div" color="textSecondary">
        曾用名：{customer.former_names.join('、')}
      </Typography>
    )}
    <HoldMark hold={customer.hold} />
  </div>
);

export default function CustomerList() {
  const mayWrite = can(useCurrentUser(), 'orders.create');
  const showsMoney = useShowsMoney();
  return (
    <List
      title="客户"
      hint="在订单上填写的客户会自动加入这里"
      sort={BY_NAME}
      actions={
        <>
          {showsMoney && (
            <Button variant="outlined" component={Link} to={PATHS.balances}>
              应收款
            </Button>
          )}
          {mayWrite && <CreateButton dialog={<CustomerCreate />}>添加客户</CreateButton>}
        </>
      }
      filters={
        <FilterBar>
          <SearchFilter label="搜索客户或联系人" />
          <ChoiceFilter source="held" label="发货" choices={{ true: '已暂停发货' }} />
        </FilterBar>
      }
    >
      <Table label="客户列表" empty="没有符合条件的客户">
        <Col source="name" label="客户名称" sortable card="title" wrapAt={160} render={nameOf} />
        <Col source="contact" label="联系人" wrapAt={100} />
        <Col source="delivery_address" label="送货地址" wrapAt={160} />
        <PersonCol source="salesman" label="销售员" />
        {mayWrite && (
          <ActionsCol card="aside">
            <RecordButton dialog={<CustomerEdit />}>编辑</RecordButton>
          </ActionsCol>
        )}
      </Table>
    </List>
  );
}
