import { Alert, Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { domToPng } from 'modern-screenshot';
import { useId } from 'react';
import { ButtonFooter, DialogBody, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { useNotifySaved } from '@/shared/files/useNotifySaved';
import { NotLoaded } from '@/shared/ui/LoadFailure';

/** An iPhone leaves a larger canvas blank, and so does Chrome with a taller one. */
const CANVAS = { pixels: 16_000_000, height: 16_000 };

/** A picture this wide stays sharp when it is enlarged in a chat. */
const SHARP_WIDTH = 1400;

const scaleFor = ({ offsetWidth: width, offsetHeight: height }: HTMLElement) =>
  Math.min(
    SHARP_WIDTH / width,
    CANVAS.height / height,
    Math.sqrt(CANVAS.pixels / (width * height)),
  );

interface Props {
  /** The sheet as it stands on the page. */
  paper: HTMLElement;
  /** The name of the file, without its ending. */
  name: string;
}

/** The picture is shown, because a chat's own browser saves no downloads but lets one press it. */
export default function PictureDialog({ paper, name }: Props) {
  const notifySaved = useNotifySaved();
  const scale = scaleFor(paper);
  const isLegible = scale >= 1;
  const query = useQuery({
    queryKey: ['picture', useId()],
    queryFn: () => domToPng(paper, { scale, backgroundColor: '#fff', font: false }),
    enabled: isLegible,
    staleTime: 'static',
    gcTime: 0,
  });
  const download = { href: query.data, download: `${name}.png` };

  return (
    <DialogFrame title="对账单图片" subtitle="可以长按或右键复制，发给客户">
      <DialogBody>
        {!isLegible ? (
          <Alert severity="warning">对账单太长，存成图片会看不清。请缩短期间，或打印、导出。</Alert>
        ) : query.data ? (
          <Box component="img" src={query.data} alt={name} sx={{ width: '100%' }} />
        ) : (
          <NotLoaded query={query} whatFailed="生成图片失败" />
        )}
      </DialogBody>
      {query.data && (
        <ButtonFooter {...download} onClick={() => notifySaved('图片已保存')}>
          保存图片
        </ButtonFooter>
      )}
    </DialogFrame>
  );
}
