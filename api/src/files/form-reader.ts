import type { Writable } from 'node:stream';
import type { Request, Response } from 'express';
import multer, { MulterError } from 'multer';
import { FILE_MESSAGES, LIMITS, cutText, fileProblem } from '@contract';
import { errorProperty } from '@api/platform/error-property';
import type { BodyRule } from '@api/platform/http/route-schemas';
import { Refusal, badField } from '@api/platform/refusal';
import { discard, receiveFile } from './upload';
import type { Upload, Uploads } from './upload';

const FIELD_BYTES = 256 * 1024;

const FORM_LIMITS = {
  fileSize: LIMITS.fileBytes,
  fieldSize: FIELD_BYTES,
  fields: 2 * LIMITS.items + 50,
  fieldNestingDepth: 2,
  fieldArrayIndexLimit: LIMITS.items,
};

const malformed = () => new Refusal('invalid_input', '表单的格式不正确或没有传完，请重新提交');

const tooLong = (field: string) => badField(field, `字段 ${field} 的内容过长`);

function explain(error: unknown, several: BodyRule['several']): unknown {
  if (error instanceof Refusal || errorProperty(error, 'syscall')) return error;
  if (!(error instanceof MulterError)) return malformed();
  const field = cutText(error.field ?? 'non_field_errors', LIMITS.name);
  switch (error.code as string) {
    case 'LIMIT_FILE_SIZE':
      return badField(field, FILE_MESSAGES.tooLarge, 'too_large');
    case 'LIMIT_UNEXPECTED_FILE':
      if (field === several?.field) return badField(field, several.tooMany);
      return badField(field, `字段 ${field} 不接受文件，或文件多于一个`);
    case 'LIMIT_FIELD_VALUE':
      return tooLong(field);
    case 'LIMIT_FIELD_COUNT':
    case 'LIMIT_FIELD_ARRAY_INDEX':
      return new Refusal('invalid_input', `表单字段过多，产品类型不能超过${LIMITS.items}项`);
    default:
      return malformed();
  }
}

/**
 * Multer has one size limit for all fields, which must fit `doors`. This ends the form at any other
 * long field, or a second `doors`, so that they never pile up in memory.
 */
function allowOneLongField(request: Request, parser: Writable): void {
  let hasDoors = false;
  parser.on('field', (field: string | undefined, value: string) => {
    if (field === undefined || Buffer.byteLength(value) <= FIELD_BYTES) return;
    if (field === 'doors' && !hasDoors) hasDoors = true;
    else parser.emit('error', tooLong(cutText(field, LIMITS.name)));
  });
  request.pipe(parser);
}

const WITH_DOORS = {
  limits: { ...FORM_LIMITS, fieldSize: LIMITS.doorBytes },
  streamHandler: allowOneLongField,
};

const cleanName = (name: string) => name.replace(/\p{Cc}|\p{Cs}/gu, '').trim();

/** Reads one multipart request: fields into its body, files into temporary files. */
export class FormReader {
  private readonly receiving: Promise<Upload>[] = [];
  private readonly fields: string[] = [];

  constructor(
    private readonly folder: string,
    private readonly files: NonNullable<BodyRule['files']>,
    private readonly several?: BodyRule['several'],
  ) {}

  /** With `takesDoors`, the field `doors` may be far longer than any other. */
  async read(request: Request, response: Response, takesDoors = false): Promise<Uploads> {
    const parse = multer({
      ...(takesDoors ? WITH_DOORS : { limits: FORM_LIMITS }),
      defParamCharset: 'utf8',
      // A wrong type is refused before any of the file is written.
      fileFilter: (_request, { fieldname, originalname }, done) => {
        const refusal = this.objectionTo(fieldname, { name: cleanName(originalname), size: 1 });
        return refusal ? done(refusal) : done(null, true);
      },
      storage: {
        _handleFile: (_request, file, done) => void this.receive(file).then(() => done(), done),
        _removeFile: (_request, _file, done) => done(null),
      },
    }).fields(
      Object.keys(this.files).map((name) => ({
        name,
        maxCount: name === this.several?.field ? this.several.most : 1,
      })),
    );

    const failure = await new Promise((resolve) => void parse(request, response, resolve));
    if (failure) throw explain((await this.diskFailure()) ?? failure, this.several);
    const uploads: Uploads = {};
    for (const [index, upload] of (await Promise.all(this.receiving)).entries()) {
      const field = this.fields[index] ?? '';
      const refusal = this.objectionTo(field, upload);
      if (refusal) throw refusal;
      uploads[field === this.several?.field ? `${field} ${index}` : field] = upload;
    }
    return uploads;
  }

  /** Removes whatever was not moved into the store. */
  async cleanUp(): Promise<void> {
    await Promise.allSettled(this.receiving.map((receipt) => receipt.then(discard)));
  }

  /** A write that fails also ends the file's stream, and multer reports only that. */
  private async diskFailure(): Promise<unknown> {
    const receipts = await Promise.allSettled(this.receiving);
    return receipts
      .map((receipt) => errorProperty(receipt, 'reason'))
      .find((reason) => errorProperty(reason, 'syscall'));
  }

  private async receive({ fieldname, originalname, stream }: Express.Multer.File): Promise<void> {
    const receipt = receiveFile(this.folder, cleanName(originalname), stream);
    this.receiving.push(receipt);
    this.fields.push(fieldname);
    await receipt;
  }

  private objectionTo(field: string, file: { name: string; size: number }): Refusal | undefined {
    const kind = this.files[field];
    const problem = kind && fileProblem(kind, file);
    return problem ? badField(field, problem) : undefined;
  }
}
