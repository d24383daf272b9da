import { checkInput, createProductTypeInput } from '@contract';
import type { ProductType } from '@contract';
import { EditDialog } from '@/shared/records/dialogs';
import { useRecord } from '@/shared/records/RecordButton';
import { ProductTypeInputs } from './ProductTypeInputs';

export const ProductTypeEdit = () => (
  <EditDialog
    title="重命名产品类型"
    width="xs"
    submitLabel="保存"
    success="产品类型已重命名"
    failure="重命名产品类型失败"
    defaultValues={{ display_name: useRecord<ProductType>().display_name }}
    facts={(type: ProductType) => ({ 名称: type.display_name })}
    check={(values) => checkInput(createProductTypeInput, values)}
  >
    <ProductTypeInputs hint="已有的订单也会显示新名称" />
  </EditDialog>
);
