import { once } from 'node:events';
import {
  Body,
  Get,
  Header,
  Patch,
  Path,
  Post,
  Query,
  Response,
  Route,
  Security,
  SuccessResponse,
} from '@tsoa/runtime';
import { ParlorController } from '../../../src/controllers/controller';
import { BodyLimit, Costly, Csv, HoldsTokens, Text, Waits } from '../../../src/controllers/policy';
import { charge } from '../../../src/services/allowance';

export interface Note {
  text: string;
}

@Route('v1/notes')
export class NotesController extends ParlorController {
  @Get('private')
  @Security('token')
  readPrivate(): Note {
    return { text: 'private' };
  }

  @Get('echo')
  echo(
    @Query() count: number,
    @Header('X-Mood') mood: string,
    @Query() loud?: boolean,
    @Query() sizes?: number[],
  ): unknown {
    return { count, mood, loud, sizes };
  }

  @Get('next')
  @Waits('wait')
  async waitForNote(@Query() wait?: number): Promise<Note> {
    if (wait && !this.caller.signal.aborted) await once(this.caller.signal, 'abort');
    return { text: 'none' };
  }

  @Patch('{id}')
  @BodyLimit(1024)
  @Text((note: Note) => `${note.text}\n`)
  @Csv((note: Note) => `text\n${note.text}\n`)
  editNote(@Path() id: string, @Body() body: Note): Note {
    this.setHeader('X-Edited', id);
    return body;
  }

  @Post()
  @SuccessResponse(201, 'A new note.')
  @Response<Note>(200, 'The note that was there.')
  addNote(@Body() body: Note): Note {
    if (body.text === 'old') this.setStatus(200);
    return body;
  }

  @Post('secrets')
  @Costly()
  @HoldsTokens()
  addSecrets(@Query() count: number): Note {
    charge(this.caller.allowances.costly, count - 1);
    return { text: 'secret' };
  }
}
