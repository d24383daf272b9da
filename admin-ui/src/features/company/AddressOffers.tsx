import { Button, Stack } from '@mui/material';
import { isLocalAddress } from '@contract';
import type { Network } from '@contract';

interface Props {
  network: Network;
  /** The address that is already chosen, which is not offered again. */
  chosen?: string;
  disabled?: boolean;
  onChoose: (url: string) => void;
}

/** Offers the address in use, if others could use it too, and else the server's network addresses. */
export function AddressOffers({ network, chosen, disabled, onChoose }: Props) {
  const offers = isLocalAddress(location.origin)
    ? network.addresses
    : [{ url: location.origin, adapter: '现在打开的地址' }];
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1, '&:empty': { display: 'none' } }}>
      {offers
        .filter(({ url }) => url !== chosen)
        .map(({ url, adapter }) => (
          <Button
            key={url}
            size="small"
            variant="outlined"
            disabled={disabled}
            onClick={() => onChoose(url)}
            sx={{ whiteSpace: 'normal' }}
          >
            使用 {url}（{adapter}）
          </Button>
        ))}
    </Stack>
  );
}
