import CheckCircle from '@mui/icons-material/CheckCircle';
import Close from '@mui/icons-material/Close';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Box, FormHelperText, IconButton, Stack, Typography, useMediaQuery } from '@mui/material';
import { useId, useRef, useState } from 'react';
import { useController } from 'react-hook-form';
import { FILE_FIELD, fileProblem, LIMITS } from '@contract';
import type { FileField } from '@contract';
import { CameraButton } from '@/shared/form/CameraButton';
import { ChosenPhoto } from '@/shared/form/ChosenPhoto';
import { useFileIntake } from '@/shared/form/useFileIntake';
import { COLORS, TONE_COLORS } from '@/shared/theme/palette';
import { OneFileForBoth, useOneFileForBoth } from './OneFileForBoth';

const MEGABYTE = 1024 * 1024;
const formatSize = (bytes: number) =>
  bytes < MEGABYTE ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / MEGABYTE).toFixed(1)} MB`;

/** The real input lies invisibly over the box, so clicks and the keyboard just work. */
const overlay = {
  position: 'absolute',
  top: 0,
  left: 0,
  width: '100%',
  height: '100%',
  opacity: 0,
  fontSize: 0,
} as const;

interface Props {
  source: FileField;
  required?: boolean;
  disabled?: boolean;
  /** Replaces the list of accepted types. */
  hint?: string;
}

/** A file that is chosen, dropped, pasted or photographed. */
export function FileInput({ source, required = false, disabled = false, hint }: Props) {
  const {
    field: { value, onChange, ref },
    fieldState,
  } = useController<Record<FileField, File | null>, FileField>({ name: source });
  const [dragging, setDragging] = useState(false);
  const helpId = useId();
  const { label, extensions } = FILE_FIELD[source];
  const file = disabled ? null : value;
  const problem = (file && fileProblem(source, file)) ?? fieldState.error?.message;
  const isTouch = useMediaQuery('(pointer: coarse)', { noSsr: true });
  const hasCamera = isTouch && !disabled && extensions.includes('jpg');
  const both = useOneFileForBoth(source, file, onChange);
  const photo = !problem && !both.isCopy && file?.type.startsWith('image/') ? file : null;
  const box = useRef<HTMLDivElement>(null);
  useFileIntake({
    element: box,
    disabled,
    isFilled: Boolean(file) && !problem,
    onFiles: both.choose,
  });
  const borderColor = problem ? 'error.main' : dragging ? 'primary.main' : '#b4bdc9';

  return (
    <div>
      <Stack
        ref={box}
        direction="row"
        spacing={1.5}
        sx={{
          position: 'relative',
          alignItems: 'center',
          minHeight: 60,
          px: 1.5,
          py: 1,
          borderRadius: 1,
          border: file ? '1px solid' : '1px dashed',
          borderColor,
          bgcolor: dragging
            ? TONE_COLORS.active.tint
            : disabled
              ? 'background.default'
              : COLORS.subtle,
          '&:hover, &:focus-within': { borderColor: 'primary.main' },
          '&:focus-within': { outline: '1px solid', outlineColor: 'primary.main' },
        }}
      >
        {file && !problem ? (
          <CheckCircle color="success" />
        ) : (
          <UploadFileOutlined color={disabled ? 'disabled' : 'primary'} />
        )}
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography color={disabled ? 'textSecondary' : undefined}>
            {file ? file.name : `选择${label}文件${required ? ' *' : ''}`}
            {!file && !disabled && !isTouch && (
              <Typography component="span" variant="caption" color="textSecondary" sx={{ ml: 1 }}>
                可拖入或粘贴
              </Typography>
            )}
          </Typography>
          <Typography variant="caption" component="div" color="textSecondary">
            {file
              ? `${label} · ${formatSize(file.size)}`
              : (hint ?? `${extensions.join('、')}，不超过 ${LIMITS.fileBytes / MEGABYTE} MB`)}
          </Typography>
        </Box>
        <input
          ref={ref}
          type="file"
          name={source}
          title=""
          aria-label={`${label}文件`}
          aria-invalid={Boolean(problem)}
          aria-describedby={problem && helpId}
          accept={extensions.map((extension) => `.${extension}`).join()}
          disabled={disabled}
          style={{ ...overlay, cursor: disabled ? 'default' : 'pointer' }}
          onDragEnter={() => setDragging(true)}
          onDragLeave={() => setDragging(false)}
          onDrop={() => setDragging(false)}
          onChange={({ target }) => {
            const chosen = target.files?.[0];
            if (chosen) both.choose(chosen);
            // Otherwise choosing the same file again, after correcting it, would go unnoticed.
            target.value = '';
          }}
        />
        {file && (
          <IconButton size="small" aria-label={`移除${label}`} onClick={() => onChange(null)}>
            <Close fontSize="small" />
          </IconButton>
        )}
      </Stack>
      {problem && (
        <FormHelperText id={helpId} error>
          {problem}
        </FormHelperText>
      )}
      {photo && <ChosenPhoto photo={photo} />}
      {!disabled && <OneFileForBoth {...both} />}
      {hasCamera && !both.isCopy && (
        <CameraButton subject={label} again={photo !== null} onPhoto={both.choose} />
      )}
    </div>
  );
}
