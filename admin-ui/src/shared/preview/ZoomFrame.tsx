import FitScreenOutlined from '@mui/icons-material/FitScreenOutlined';
import ZoomIn from '@mui/icons-material/ZoomIn';
import ZoomOut from '@mui/icons-material/ZoomOut';
import { Box, IconButton, Stack } from '@mui/material';
import Panzoom from '@panzoom/panzoom';
import type { PanzoomObject } from '@panzoom/panzoom';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';

const MAX_SCALE = 8;
const BUTTON_STEP = 0.6;
const PINCH_STEP = 1;
const WHEEL_STEP = 0.6;

/** The picture inside is scaled to fit, whatever its own size. */
const fitted = {
  position: 'relative',
  '& img': { display: 'block', width: '100%', maxHeight: '70vh', objectFit: 'contain' },
};

interface Props {
  /** Further controls, at the start of the toolbar. */
  tools?: ReactNode;
  /** The zoom starts afresh when this changes. */
  source?: string;
  children: ReactNode;
}

/**
 * Zooms a picture by pinch, wheel or button. Until it is zoomed, a finger or the wheel
 * still scrolls the page past it.
 */
export function ZoomFrame({ tools, source, children }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const zoom = useRef<PanzoomObject>(null);
  const [isZoomed, setIsZoomed] = useState(false);

  useEffect(() => {
    const [outer, inner] = [frame.current, content.current];
    if (!outer || !inner) return;
    const panzoom = Panzoom(inner, {
      minScale: 1,
      maxScale: MAX_SCALE,
      step: PINCH_STEP,
      contain: 'outside',
      pinchAndPan: true,
      // These two depend on the scale, so the styles below set them.
      touchAction: '',
      cursor: '',
    });
    const onZoom = () => setIsZoomed(panzoom.getScale() > 1);
    const onWheel = (event: WheelEvent) => {
      // A wheel that is already scrolling the page sends events that cannot be cancelled.
      if (!event.cancelable || (panzoom.getScale() === 1 && event.deltaY >= 0)) return;
      panzoom.zoomWithWheel(event, { step: WHEEL_STEP });
    };
    inner.addEventListener('panzoomchange', onZoom);
    outer.addEventListener('wheel', onWheel, { passive: false });
    zoom.current = panzoom;
    return () => {
      inner.removeEventListener('panzoomchange', onZoom);
      outer.removeEventListener('wheel', onWheel);
      panzoom.destroy();
    };
  }, []);

  useEffect(() => void zoom.current?.reset({ animate: false }), [source]);

  const step = { step: BUTTON_STEP, animate: false };
  return (
    <Box sx={{ border: 1, borderColor: 'divider', borderRadius: 1, overflow: 'hidden' }}>
      <Stack
        direction="row"
        sx={{ alignItems: 'center', px: 0.5, borderBottom: 1, borderColor: 'divider' }}
      >
        {tools}
        <IconButton
          aria-label="放大"
          onClick={() => zoom.current?.zoomIn(step)}
          sx={{ ml: 'auto' }}
        >
          <ZoomIn fontSize="small" />
        </IconButton>
        <IconButton
          aria-label="缩小"
          disabled={!isZoomed}
          onClick={() => zoom.current?.zoomOut(step)}
        >
          <ZoomOut fontSize="small" />
        </IconButton>
        <IconButton
          aria-label="显示整页"
          disabled={!isZoomed}
          onClick={() => zoom.current?.reset({ animate: false })}
        >
          <FitScreenOutlined fontSize="small" />
        </IconButton>
      </Stack>
      <Box
        ref={frame}
        sx={{
          bgcolor: 'background.default',
          touchAction: isZoomed ? 'none' : 'pan-y',
          cursor: isZoomed ? 'move' : undefined,
        }}
      >
        <Box ref={content} sx={fitted}>
          {children}
        </Box>
      </Box>
    </Box>
  );
}
