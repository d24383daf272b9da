import { checkEverything } from '../integrity/check';
import { requireCurrentSchema } from '../platform/database/migrations';
import { OperatorError } from '../platform/operator-error';
import { withExistingData } from './open-platform';

export const checkCommand = () =>
  withExistingData(async (platform) => {
    await requireCurrentSchema(platform.database);
    let problems = 0;
    const { orders, files } = await checkEverything(platform, (problem) => {
      problems++;
      console.log(problem);
    });
    const checked = `Checked ${orders} orders and ${files} files.`;
    if (problems > 0) throw new OperatorError(`${checked} Problems found: ${problems}.`);
    console.log(`${checked} All is in order.`);
  });
