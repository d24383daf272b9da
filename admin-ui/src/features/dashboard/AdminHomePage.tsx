import { SetupFirst } from '@/features/setup';
import ConsolePage from './ConsolePage';

export default function AdminHomePage() {
  return (
    <SetupFirst>
      <ConsolePage />
    </SetupFirst>
  );
}
