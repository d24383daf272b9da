import type { ProductionSheetInput, VersionInput } from '@contract';
import { orderCommand } from '@/domain/api/commands';
import type { Files } from '@/shared/api/verbs';

export const productionVerbs = {
  uploadProductionSheet: orderCommand<ProductionSheetInput & Files<'production_sheet'>>(
    'put',
    'upload-production-sheet',
  ),
  startProduction: orderCommand<VersionInput>('post', 'start-production'),
};
