import AttachFile from '@mui/icons-material/AttachFile';
import { Box, Chip, FormHelperText, Stack, useMediaQuery } from '@mui/material';
import { useController } from 'react-hook-form';
import { FILE_FIELD, FILE_MESSAGES, fileProblem, LIMITS } from '@contract';
import { CameraButton } from '@/shared/form/CameraButton';
import { ChosenPhoto } from '@/shared/form/ChosenPhoto';
import { FileButton } from '@/shared/form/FileButton';

const ACCEPTED = FILE_FIELD.comment_file.extensions.map((extension) => `.${extension}`).join();

export function filesProblem(files: File[]): string | undefined {
  if (files.length > LIMITS.commentFiles) return FILE_MESSAGES.tooMany;
  const faulty = files.find((file) => fileProblem('comment_file', file));
  return faulty && `“${faulty.name}”：${fileProblem('comment_file', faulty)}`;
}

/** Files that are chosen, photographed, or pasted or dropped anywhere while the dialog is open. */
export function CommentFilesInput() {
  const { field, fieldState } = useController<{ files: File[] }, 'files'>({ name: 'files' });
  const { value: files, onChange } = field;
  const isTouch = useMediaQuery('(pointer: coarse)', { noSsr: true });
  const problem = filesProblem(files) ?? fieldState.error?.message;
  const add = (...added: File[]) => onChange([...files, ...added]);

  return (
    <div>
      <FileButton
        fullWidth={isTouch}
        startIcon={<AttachFile />}
        input={{ multiple: true, 'aria-label': '附件文件', accept: ACCEPTED }}
        onFiles={add}
      >
        添加照片或文件
      </FileButton>
      {isTouch && <CameraButton subject="现场" again={false} onPhoto={add} />}
      <FormHelperText error={Boolean(problem)}>
        {problem ??
          `照片、文档、dwg、dxf 或 zip，最多 ${LIMITS.commentFiles} 个${isTouch ? '' : '。截图可以直接粘贴'}`}
      </FormHelperText>
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1.5, mt: 1 }}>
        {files.map((file, index) => {
          const remove = () => onChange(files.filter((_, other) => other !== index));
          return (
            <Box key={index} sx={{ maxWidth: file.type.startsWith('image/') ? 150 : '100%' }}>
              <Chip
                label={file.name}
                aria-label={`移除 ${file.name}`}
                onClick={remove}
                onDelete={remove}
              />
              {/^image\/(jpeg|png)$/.test(file.type) && <ChosenPhoto photo={file} />}
            </Box>
          );
        })}
      </Stack>
    </div>
  );
}
