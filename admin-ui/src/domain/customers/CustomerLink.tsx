import { Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { PATHS } from '@/domain/pages/paths';

export const CustomerLink = ({ id, name }: { id: number | null; name: string }) =>
  id === null ? (
    name
  ) : (
    <Link component={RouterLink} to={PATHS.customer(id)}>
      {name}
    </Link>
  );
