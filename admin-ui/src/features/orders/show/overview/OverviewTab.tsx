import { Stack } from '@mui/material';
import { Columns } from '../Columns';
import { BasicInfo } from './BasicInfo';
import { ProductDetails } from './ProductDetails';
import { ReviewSections } from './ReviewSections';

export const OverviewTab = () => (
  <Stack spacing={2}>
    <Columns shares={[6, 7]} even>
      <ProductDetails />
      <BasicInfo />
    </Columns>
    <ReviewSections />
  </Stack>
);
