import { z } from 'zod';
import { LIMITS, blankAsAbsent, idField, jsonText, optionalText, typedNumber } from '../common';

/** A photo may speak for itself, so the text is required only of a comment with no file. */
export const EMPTY_COMMENT = '请填写留言，或添加照片、文件';

const mentionIds = z.preprocess(
  // A form sends one id as a plain field.
  (value): unknown => (Array.isArray(value) ? value : [value]),
  z
    .array(idField('要提醒的同事无效'))
    .max(LIMITS.mentions, `一条留言最多提醒${LIMITS.mentions}位同事`)
    .overwrite((ids) => [...new Set(ids)]),
);

const BAD_SEEN = 'seen 必须是 0 或正整数';

export const dismissalInput = z.object({
  /**
   * The highest `sequence` among the mentions that the screen showed. Any later mention stays open.
   */
  seen: blankAsAbsent(typedNumber(z.int(BAD_SEEN).min(0, BAD_SEEN))),
});
export type DismissalInput = z.output<typeof dismissalInput>;

export const commentInput = dismissalInput.extend({
  text: optionalText('留言', LIMITS.longText),
  mention_ids: blankAsAbsent(jsonText(mentionIds)),
});
export type CommentInput = z.output<typeof commentInput>;
