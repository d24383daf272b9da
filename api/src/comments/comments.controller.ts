import { Body, Controller, Post } from '@nestjs/common';
import {
  FILE_MESSAGES,
  LIMITS,
  commentInput,
  dismissalInput,
  orderActionResponse,
} from '@contract';
import type { CommentInput, DismissalInput } from '@contract';
import { UploadedForm } from '@api/files/body.interceptor';
import { uploadsIn } from '@api/files/upload';
import type { Uploads } from '@api/files/upload';
import { OrderPresenter } from '@api/order-core/present/order-presenter';
import { SignedIn } from '@api/platform/http/access';
import { Accepts, Answers, BodySchema, Creates, IdParam } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { CommentsService } from './comments.service';

@Controller('api/orders/:id')
@SignedIn()
export class CommentsController {
  constructor(
    private readonly comments: CommentsService,
    private readonly present: OrderPresenter,
  ) {}

  @Post('comments')
  @BodySchema({
    schema: commentInput,
    files: { files: 'comment_file' },
    several: { field: 'files', most: LIMITS.commentFiles, tooMany: FILE_MESSAGES.tooMany },
  })
  @Creates(orderActionResponse, "Add a comment to an order's timeline")
  async add(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: CommentInput,
    @UploadedForm() uploads: Uploads,
  ) {
    const outcome = await this.comments.add(actor, id, input, uploadsIn(uploads, 'files'));
    return this.present.order(actor, '留言已发送', outcome);
  }

  @Post('dismiss-mention')
  @Accepts(dismissalInput)
  @Answers(orderActionResponse, 'Drop your open mentions on this order')
  async dismiss(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: DismissalInput,
  ) {
    return this.present.order(
      actor,
      '已从待办中移除',
      await this.comments.dismiss(actor, id, input),
    );
  }
}
