import { Controller, Get } from '@nestjs/common';
import { todosResponse } from '@contract';
import { SignedIn } from '@api/platform/http/access';
import { Answers } from '@api/platform/http/route-schemas';
import { CurrentActor } from '@api/users/actor';
import type { Actor } from '@api/users/actor';
import { TodosService } from './todos.service';

@Controller('api')
export class TodosController {
  constructor(private readonly todos: TodosService) {}

  @Get('todos')
  @SignedIn()
  @Answers(todosResponse, 'What waits for you, the longest wait first')
  waiting(@CurrentActor() actor: Actor) {
    return this.todos.of(actor);
  }
}
