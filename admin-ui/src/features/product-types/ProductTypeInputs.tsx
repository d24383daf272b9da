import { LineInput } from '@/shared/form/inputs';

export const ProductTypeInputs = ({ hint }: { hint: string }) => (
  <LineInput source="display_name" label="产品类型名称" isRequired autoFocus helperText={hint} />
);
