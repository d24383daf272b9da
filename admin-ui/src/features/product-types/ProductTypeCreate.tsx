import { checkInput, createProductTypeInput } from '@contract';
import { CreateDialog } from '@/shared/records/dialogs';
import { ProductTypeInputs } from './ProductTypeInputs';

export const ProductTypeCreate = () => (
  <CreateDialog
    title="添加产品类型"
    width="xs"
    submitLabel="添加"
    success="产品类型添加成功"
    failure="添加产品类型失败"
    defaultValues={{ display_name: '' }}
    check={(values) => checkInput(createProductTypeInput, values)}
  >
    <ProductTypeInputs hint="添加后即可在创建订单时选择" />
  </CreateDialog>
);
