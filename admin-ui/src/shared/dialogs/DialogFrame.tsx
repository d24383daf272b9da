import Close from '@mui/icons-material/Close';
import { Box, Button, Dialog, IconButton, Stack, Typography } from '@mui/material';
import type { ButtonProps } from '@mui/material';
import { useIsMutating } from '@tanstack/react-query';
import { useContext, useId } from 'react';
import type { ReactNode } from 'react';
import { DialogIdContext, confirmDropping } from '@/shared/prompts/unsavedEdits';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import { DialogNoticesContext } from './DialogNoticesContext';
import { useCloseOnBack } from './LeaveGuard';
import { useClose } from './useClose';

interface Props {
  title: string;
  subtitle?: ReactNode;
  width?: 'xs' | 'sm' | 'md' | 'lg';
  /** A `DialogBody`, then perhaps a `DialogFooter`; or a form that holds both. */
  children: ReactNode;
}

const column = { display: 'flex', flexDirection: 'column', flex: 1, minHeight: 0 };
/** A previewed spreadsheet widens the dialog, so that its last columns show without scrolling. */
const paper = {
  '& > form': column,
  '@supports selector(:has(a))': { '&:has([data-spreadsheet])': { maxWidth: 'lg' } },
};

/**
 * The frame of every dialog, open for as long as it is rendered. It fills a phone's screen. A
 * stray click outside does not close it, and nothing does while a write is on its way. Closing it
 * over a filled form asks first.
 */
export function DialogFrame({ title, subtitle, width = 'sm', children }: Props) {
  const closeAtOnce = useClose();
  const titleId = useId();
  const notices = useContext(DialogNoticesContext);
  const busy = useIsMutating() > 0;
  const close = () => {
    if (!busy) confirmDropping(closeAtOnce, titleId);
  };
  useCloseOnBack(close);
  return (
    <Dialog
      open
      fullWidth
      maxWidth={width}
      fullScreen={useIsPhone()}
      aria-labelledby={titleId}
      onClose={(_, reason) => reason === 'escapeKeyDown' && close()}
      // The dialog is aligned to the top, so that it does not jump when a preview or an error
      // changes its height.
      slotProps={{
        container: { sx: { alignItems: 'flex-start' } },
        paper: { sx: paper },
      }}
    >
      <Stack
        direction="row"
        sx={{
          alignItems: 'center',
          gap: 1,
          py: 1.5,
          pl: { xs: 2, sm: 3 },
          pr: 1.5,
          borderBottom: 1,
          borderColor: 'divider',
        }}
      >
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography id={titleId} variant="h6" component="h2">
            {title}
          </Typography>
          {subtitle && (
            <Typography variant="body2" color="textSecondary">
              {subtitle}
            </Typography>
          )}
        </Box>
        <IconButton aria-label="关闭" disabled={busy} onClick={close}>
          <Close fontSize="small" />
        </IconButton>
      </Stack>
      {notices}
      <DialogIdContext value={titleId}>{children}</DialogIdContext>
    </Dialog>
  );
}

export const DialogBody = ({ children }: { children: ReactNode }) => (
  <Box sx={{ flex: 1, overflowY: 'auto', px: { xs: 2, sm: 3 }, py: 2.5 }}>
    <Stack spacing={2}>{children}</Stack>
  </Box>
);

export const DialogFooter = ({ children }: { children: ReactNode }) => (
  <Box sx={{ px: { xs: 2, sm: 3 }, py: 1.5, borderTop: 1, borderColor: 'divider' }}>{children}</Box>
);

/** The foot of a dialog that has no form: one button, and 取消 if there is an `onCancel`. */
export const ButtonFooter = ({ onCancel, ...button }: ButtonProps & { onCancel?: () => void }) => (
  <DialogFooter>
    <Stack direction="row" sx={{ justifyContent: 'flex-end', gap: 1 }}>
      {onCancel && (
        <Button color="secondary" onClick={onCancel} sx={{ px: 2.5 }}>
          取消
        </Button>
      )}
      <Button variant="contained" sx={{ flexGrow: { xs: 1, sm: 0 } }} {...button} />
    </Stack>
  </DialogFooter>
);
