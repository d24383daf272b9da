import { Columns } from '../Columns';
import { ProcessDescription } from './ProcessDescription';
import { Timeline } from './Timeline';

export default function HistoryTab() {
  return (
    <Columns shares={[2, 1]}>
      <Timeline />
      <ProcessDescription />
    </Columns>
  );
}
